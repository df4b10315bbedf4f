"""The friction of a real phone, which `lifelike=True` turns on, and the base class for adding more."""

from phoneworld.disturbances.adverts import Coupon, Splash
from phoneworld.disturbances.identity import Captcha, Login, Terms
from phoneworld.disturbances.network import NetworkError, Shift, Skeleton
from phoneworld.disturbances.payment_pin import PaymentPin
from phoneworld.disturbances.people import IncomingCall, IncomingMessage
from phoneworld.phone.disturbance import Disturbance, Turn

__all__ = [
    "Captcha",
    "Coupon",
    "Disturbance",
    "IncomingCall",
    "IncomingMessage",
    "Login",
    "NetworkError",
    "PaymentPin",
    "Shift",
    "Skeleton",
    "Splash",
    "Terms",
    "Turn",
]
