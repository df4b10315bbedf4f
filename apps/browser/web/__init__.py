"""The sites. Each draws the page at an address as a list of rows."""

from phoneworld.apps.browser import content as c
from phoneworld.apps.browser.addresses import host_of
from phoneworld.apps.browser.web import reading, services
from phoneworld.apps.browser.web.parts import WebPage, not_found
from phoneworld.phone import View

_SITES = {
    c.SEEK: reading.seek,
    c.PEDIA: reading.pedia,
    c.SKY: reading.skycast,
    c.BUS: reading.citybus,
    c.DEALS: reading.deals,
    c.COUNCIL: services.council,
    c.GATHER: services.gather,
    c.MANUALS: services.manuals,
}


def load(view: View, url: str) -> WebPage:
    site = _SITES.get(host_of(url))
    return (site(view, url) if site else None) or not_found(url)
