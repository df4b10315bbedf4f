"""Makes up a value of the same shape as a real one. Where a range is reserved for fiction, it is taken from that."""

import re
import string
from functools import cache
from random import Random

from phoneworld.trace_importer.personal_data.finding import Kind, id_scheme, is_valid

DOMAIN = "@example.com"
TRIES = 2000


def invented(kind: Kind, value: str, printed: str, random: Random) -> str:
    """A stand-in for `value`, which is in the form that `Personal.value` has. `printed` is a spelling of it."""
    if kind == "email":
        length = min(max(len(value) - len(DOMAIN), 5), 24)
        return _word(length - 2, random) + _digits(2, random) + DOMAIN
    if kind == "password":
        letters = _word(len(value), random).capitalize()
        return _digits(len(value), random) if value.isdecimal() else (letters[:-2] + _digits(2, random))[-len(value) :]
    if kind == "phone number":
        return _phone(value, printed, random)
    if re.fullmatch(r"\d{17}[\dX]", value) and kind == "id number":
        from stdnum.cn import ric

        # It passes the checks, but its holder would have been born before 1910.
        number = f"110101190{random.randrange(10)}{random.randint(1, 12):02}{random.randint(1, 28):02}"
        number += _digits(3, random)
        return number + str(ric.calc_check_digit(f"{number}0"))
    scheme = id_scheme(printed) or ("luhn" if kind == "card number" and value.isdecimal() else "")
    if scheme == "us.ssn":
        return f"9{_digits(8, random)}"  # never issued
    kept = 2 if scheme == "luhn" else 0
    for _ in range(TRIES):
        number = value[:kept] + _shuffled(value[kept:], random, letters=scheme == "it.codicefiscale")
        if not scheme or is_valid(scheme, number):
            break
    return number


def _phone(value: str, printed: str, random: Random) -> str:
    """`value` has no country, so one of ten digits is taken for North American if it has an area code of there."""
    if re.fullmatch(r"(?:7\d|20)\d{8}", value) and re.match(r"\(?(?:0|\+ ?44)", printed):
        return ("7700900" if value[0] == "7" else "2079460") + _digits(3, random)  # Britain's ranges for drama
    if re.fullmatch(r"[2-9]\d{9}", value) and (value.startswith("555") or value[:3] in _area_codes()):
        return f"{random.choice(_area_codes())}55501{_digits(2, random)}"
    if re.fullmatch(r"1[3-9][\d*]{9}", value):
        return random.choice(("130", "135", "137", "150", "158", "186", "188")) + _shuffled(value[3:], random)
    return value[:2] + _shuffled(value[2:], random)


@cache
def _area_codes() -> list[str]:
    import phonenumbers

    numbers = {str(code): phonenumbers.parse(f"+1{code}5550100") for code in range(200, 1000)}
    kind = phonenumbers.PhoneNumberType.FIXED_LINE_OR_MOBILE
    return [code for code, number in numbers.items() if phonenumbers.number_type(number) == kind]


def _shuffled(value: str, random: Random, letters: bool = False) -> str:
    """The value with other digits and, if `letters`, other capital letters."""
    pools = (string.digits, string.ascii_uppercase if letters else "")
    return "".join(next((random.choice(pool) for pool in pools if letter in pool), letter) for letter in value)


def _digits(count: int, random: Random) -> str:
    return "".join(random.choices(string.digits, k=count))


def _word(length: int, random: Random) -> str:
    """A made-up word that can be said, without the letters that OCR takes for digits."""
    return "".join(random.choice("aeu" if place % 2 else "bdfkmnrstvz") for place in range(length))
