"""The one world that all apps share: the owner, contacts, places, the wallet and text messages."""

from phoneworld.phone.world import GIVEN_NAMES, SURNAMES, Person, make_person
from phoneworld.world.backlog import add_acquaintances, add_notices
from phoneworld.world.city import (
    CATEGORIES,
    CITIES,
    CITY_METRES,
    DISTRICTS,
    HOME_CITY,
    ROADS,
    Place,
    homes,
    metres_between,
    place_by_id,
    place_named,
    places,
    random_street,
)
from phoneworld.world.people import COMPANIES, FACES, GROUPS, Contact, is_dialable, seed_contacts, sort_key
from phoneworld.world.regions import REGIONS
from phoneworld.world.texts import ServiceText, Sms, login_code, send_login_code, send_service_text
from phoneworld.world.wallet import balance, reference

__all__ = [
    "CATEGORIES",
    "CITIES",
    "CITY_METRES",
    "COMPANIES",
    "DISTRICTS",
    "FACES",
    "GIVEN_NAMES",
    "GROUPS",
    "HOME_CITY",
    "REGIONS",
    "ROADS",
    "SURNAMES",
    "Contact",
    "Person",
    "Place",
    "ServiceText",
    "Sms",
    "add_acquaintances",
    "add_notices",
    "balance",
    "homes",
    "is_dialable",
    "login_code",
    "make_person",
    "metres_between",
    "place_by_id",
    "place_named",
    "places",
    "random_street",
    "reference",
    "seed_contacts",
    "send_login_code",
    "send_service_text",
    "sort_key",
]
