"""Tells what a photograph shows with an image-text model, such as SigLIP, and checks what its name says."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from phoneworld.errors import InputError, import_extra
from phoneworld.ui.subjects import lineage, photographed, subjects

MODEL = "google/siglip-base-patch16-224"
OTHER_THINGS = (
    *("raw ingredients being prepared", "food cooking in a pan on the stove", "raw dough or batter", "sauce or spices"),
    *("raw fish", "raw meat", "food packaging with a label", "kitchen utensils", "empty bowl", "hands at work"),
    *("screenshot", "document", "diagram", "logo", "advertisement with text", "collage of several pictures"),
    *("helmet", "goggles", "skis or snowboard", "climbing gear", "tool", "electronic gadget", "gloves", "wetsuit"),
    *("furniture", "toy", "jewellery", "bottle", "lamp", "bird", "insect", "street", "crowd of people", "child"),
    *("blank wall", "abstract pattern"),
)
"""What is no subject. Without these to choose from, the model would have to call a helmet a hat."""
SURE = 0.7
"""The share of the model's belief that a subject needs when the name does not say the same."""
PLAUSIBLE = 0.05
"""The share that it needs when the name does."""
FAMILIAR = 0.001
"""SigLIP also gives each description a probability of its own. Under this, the best of them is only the least bad."""


class Belief(NamedTuple):
    shares: Mapping[str, float]
    """By subject. What they lack of 1 went to other things."""
    best: float
    """The probability of the description that fits best."""


def decide(belief: Belief, by_name: str | None) -> str | None:
    """The id of the photograph's subject, or None if it has none or the name and the model leave it in doubt."""
    with_kinds: dict[str, float] = dict.fromkeys(subjects(), 0.0)
    for id, share in belief.shares.items():
        for kind in lineage(id):
            with_kinds[kind] += share
    sure = [id for id, share in with_kinds.items() if share >= SURE and belief.best >= FAMILIAR]
    seen = max(sure, key=lambda id: len(lineage(id)), default=None)
    if by_name is None or (seen and by_name in lineage(seen)):
        return seen
    # A model cannot tell pork from beef in a stew, so any dish bears out the name of another.
    is_plausible = with_kinds[lineage(by_name)[-1]] >= PLAUSIBLE and sum(belief.shares.values()) >= 0.5
    return by_name if is_plausible else None


class Recogniser:
    def __init__(self, model: str) -> None:
        """`model` is a name on the Hugging Face hub, or a folder. Its own code is never run."""
        self._torch, transformers, _ = (
            import_extra(name, "pictures") for name in ("torch", "transformers", "sentencepiece")
        )
        try:
            if (kind := transformers.AutoConfig.from_pretrained(model, trust_remote_code=False).model_type) != "siglip":
                raise InputError(f"is a {kind} model; --model takes a SigLIP, such as {MODEL}", model)
            self._model = transformers.SiglipModel.from_pretrained(model, use_safetensors=True)
            self._processor = transformers.SiglipProcessor.from_pretrained(model)
        except InputError:
            raise
        except (OSError, ValueError) as error:
            raise InputError(f"the model cannot be loaded ({str(error).splitlines()[0]})", model) from None
        descriptions = [*(subjects()[id].description for id in photographed()), *OTHER_THINGS]
        # SigLIP was trained on texts padded to their full length.
        texts = self._processor(
            text=[f"a photo of {text}." for text in descriptions], padding="max_length", return_tensors="pt"
        )
        with self._torch.inference_mode():
            self._texts = self._torch.nn.functional.normalize(self._model.get_text_features(**texts).pooler_output)

    def look_at(self, image: Image.Image) -> Belief:
        with self._torch.inference_mode():
            features = self._model.get_image_features(**self._processor(images=image, return_tensors="pt"))
            likeness = self._texts @ self._torch.nn.functional.normalize(features.pooler_output)[0]
            logits = likeness * self._model.logit_scale.exp() + self._model.logit_bias
            return Belief(
                dict(zip(photographed(), logits.softmax(0).tolist(), strict=False)), float(logits.max().sigmoid())
            )
