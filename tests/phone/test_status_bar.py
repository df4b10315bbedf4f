import pytest

from phoneworld import make
from phoneworld.apps.meituan.screens import settings


@pytest.mark.parametrize(("screen", "ink"), [(None, 0x33), (settings.about, 0xFF)])
def test_in_the_dark_theme_the_clock_stands_out_from_the_header_under_it(screen, ink):
    phone = make("meituan", screen=(720, 1600)).unwrapped.device
    phone.reset(0)
    phone.look = phone.look._replace(theme="dark")
    phone.context.open_app(phone.apps["meituan"])
    if screen:
        phone.context.go(screen)
    assert (phone.screenshot()[10:50, 30:100] == ink).all(axis=2).sum() > 100
