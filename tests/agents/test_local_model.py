import pytest

from phoneworld.agents import AgentSpec, ModelOptions
from phoneworld.dialects import get_dialect
from phoneworld.errors import InputError
from support.observations import observation

pytestmark = pytest.mark.slow


def build(source):
    pytest.importorskip("transformers")
    return AgentSpec(source, get_dialect("ui-tars-1.0"), ModelOptions(max_tokens=6)).build()


def test_a_real_vision_model_replies():
    decision = build("hf:HuggingFaceTB/SmolVLM-256M-Instruct").act(observation())
    assert decision.reply and 1 <= decision.reply_tokens <= 6 and decision.prompt_tokens > 64


def test_a_folder_that_is_no_model(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(InputError, match="cannot load"):
        build(str(tmp_path))
