import json

import pytest

from support.public import RECORD, broken, keeps_working, surface


def test_all_that_was_public_still_works_and_additions_are_recorded():
    recorded, now = json.loads(RECORD.read_bytes()), surface()
    assert broken(recorded, now) == []
    assert now == recorded, "run: python tests/support/public.py"


@pytest.mark.parametrize(
    ("new", "works"),
    [
        (["a", "b=", "*, c="], True),
        (["a=", "b=", "d=", "c=", "*, e="], True),
        (["a", "b", "*, c="], False),
        (["b=", "a=", "*, c="], False),
        (["a", "*, b=", "*, c="], False),
        (["a", "b="], False),
        (["a", "b=", "*, c=", "*, d"], False),
    ],
)
def test_which_changes_to_a_signature_break_callers(new, works):
    assert keeps_working(["a", "b=", "*, c="], new) == works
