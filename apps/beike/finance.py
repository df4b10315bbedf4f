"""Loans and taxes. Sums come back in cents, and are rounded only at the end, as banks' calculators do."""

from typing import NamedTuple

from phoneworld.apps.beike.content import WAN

COMMERCIAL, FUND, COMBINED = range(3)
INSTALMENTS, PRINCIPAL = range(2)
RATE, FUND_RATE = 350, 260
FUND_LIMIT = 120


class Month(NamedTuple):
    payment: int
    principal: int
    interest: int
    left: int


class Loan(NamedTuple):
    """`price` and `fund` are in ¥10,000, `down` in percent, and yearly rates in hundredths of a percent."""

    price: int
    down: int = 30
    kind: int = COMMERCIAL
    fund: int = 0  # the provident fund's part of a combined loan
    years: int = 30
    method: int = INSTALMENTS
    rate: int = RATE
    fund_rate: int = FUND_RATE

    @property
    def borrowed(self) -> int:
        return self.price * WAN * (100 - self.down)

    @property
    def from_fund(self) -> int:
        return (0, self.borrowed, self.fund * WAN * 100)[self.kind]

    def _paid(self, month: int) -> tuple[float, float, float]:
        """The principal and interest of a month, counted from 1, and what is then left."""
        months, principal, interest, left = self.years * 12, 0.0, 0.0, 0.0
        for cents, yearly in ((self.borrowed - self.from_fund, self.rate), (self.from_fund, self.fund_rate)):
            rate = yearly / 120_000
            if self.method == PRINCIPAL or not rate:
                before, after = (cents * (1 - n / months) for n in (month - 1, month))
            else:
                grown = (1 + rate) ** months
                before, after = (cents * (grown - (1 + rate) ** n) / (grown - 1) for n in (month - 1, month))
            principal, interest, left = principal + before - after, interest + before * rate, left + after
        return principal, interest, left

    def month(self, month: int) -> Month:
        principal, interest, left = self._paid(month)
        payment = round(principal + interest)
        return Month(payment, payment - round(interest), round(interest), round(left))

    @property
    def interest(self) -> int:
        return round(sum(self._paid(month + 1)[1] for month in range(self.years * 12)))


class Taxes(NamedTuple):
    deed: int
    vat: int
    income: int
    agency: int


def tax_rates(area: float, tenure: int, purchase: int) -> Taxes:
    """In tenths of a percent. `tenure` is a place in `TENURES`, and `purchase` in `PURCHASES`."""
    deed = ((10, 10, 30) if area <= 140 else (15, 20, 30))[purchase]
    return Taxes(deed, 53 if tenure == 0 else 0, 0 if tenure == 2 else 10, 20)


def taxes_on(price: int, area: float, tenure: int, purchase: int) -> Taxes:
    return Taxes(*(price * WAN * rate // 10 for rate in tax_rates(area, tenure, purchase)))
