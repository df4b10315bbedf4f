"""The owner's contacts, who are the same people in every app."""

import re
from datetime import date

from phoneworld.describing import HIDDEN, Shown, describe
from phoneworld.formats import short_date
from phoneworld.kit.addresses import random_door
from phoneworld.language import Say, matches
from phoneworld.phone import Record, World, fills
from phoneworld.phone.world import SURNAMES, make_person
from phoneworld.world.city import homes

CONTACTS = 14
FACES = "🧑👩👨🧔👧👦👵👴🐶🐱🦊🐼🐰🐯🌻🍀🐳🦁"
"""The emoji that contacts' avatars are drawn from."""
GROUPS = {"family": Say("家人", "Family"), "friend": Say("朋友", "Friends"), "colleague": Say("同事", "Colleagues")}
"""The values of `Contact.group`, each with its name."""
COMPANIES = (
    Say("青禾科技", "Greenfield Tech"),
    Say("星海设计", "Starsea Design"),
    Say("启明教育", "Daybreak Learning"),
    Say("望湖物流", "Lakeview Freight"),
)
"""The employers that contacts are given."""
_SPELLINGS = {surname.zh: f"{surname.en.upper()} " for surname in SURNAMES}


def sort_key(name: str) -> str:
    """The key that puts people in order. Chinese surnames go by their spelling, and unknown first letters come last."""
    spelt = _SPELLINGS.get(name[:1], name[:1].upper()) + name[1:].upper()
    return spelt if "A" <= spelt[:1] <= "Z" else f"~{spelt}"


class Contact(Record, table="owner.contacts", derived=("avatar",), defaults={"group": ""}):
    """A row of the owner's address book, which all apps share. `seed_contacts` fills the table.

    `place` is the name of one of `homes(world)`, and `door` the building and room there. `birthday` is (month, day),
    `group` a key of `GROUPS` or empty, and `avatar` an emoji. The user can delete a contact, so look a stored id up
    with `state.get(Contact, id)`, which may return None.
    """

    name: str
    phone: str
    email: str = ""
    company: str = ""
    place: str = ""
    door: str = ""
    birthday: tuple[int, int] | None = None
    note: str = ""
    group: str = "friend"
    starred: bool = False
    avatar: str = "🙂"

    @property
    def address(self) -> str:
        """The place and the door as one string, which is empty if neither is known."""
        return f"{self.place} {self.door}".strip()

    def mentions(self, query: str) -> bool:
        """Whether a search for `query` finds this contact, by name, phone, company, email, place or note."""
        return matches(query, self.name, self.phone, self.company, self.email, self.place, self.note)


def is_dialable(number: str) -> bool:
    """Whether the text is 3 to 15 digits, perhaps after a "+", with no spaces or dashes."""
    return bool(re.fullmatch(r"\+?\d{3,15}", number))


@fills(Contact)
def seed_contacts(world: World) -> None:
    """Fills the `Contact` table with 14 people, unless another app has already. Call it in `@app.setup`.

    Names are unique, but many share a surname or a given name.
    """
    if Contact in world.state.tables:
        return
    rng, people = world.random("contacts"), {world.owner.name: world.owner}
    while len(people) <= CONTACTS:
        person = make_person(rng)
        people.setdefault(person.name, person)
    for (name, phone), face in zip(list(people.values())[1:], rng.sample(FACES, CONTACTS), strict=True):
        contact = Contact(
            name=world.tr(name),
            phone=phone,
            email=f"{name.en.lower().replace(' ', '.')}{rng.randint(1, 99)}@example.com",
            company=world.tr(rng.choice(COMPANIES)),
            place=world.tr(rng.choice(homes(world)).name),
            door=world.tr(random_door(rng)),
            birthday=(rng.randint(1, 12), rng.randint(1, 28)),
            group=rng.choice(("family", "friend", "friend", "colleague", "colleague")),
            starred=rng.random() < 0.2,
            avatar=face,
        )
        world.state.add(contact)


describe(
    Contact,
    "contact",
    phone="mobile",
    group=Shown("group", GROUPS),
    avatar=HIDDEN,
    birthday=Shown("birthday", lambda _, born: short_date(date(2000, *born))),
)
