"""What a server and its clients agree on about the token."""

from phoneworld.errors import InputError

TOKEN_VARIABLE = "PHONEWORLD_TOKEN"
MIN_TOKEN_LENGTH = 16


def check_token(token: str) -> None:
    if len(token) < MIN_TOKEN_LENGTH or not all("!" <= char <= "~" for char in token):
        raise InputError(f"a token needs at least {MIN_TOKEN_LENGTH} ASCII characters and no spaces")
