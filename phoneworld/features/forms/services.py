"""The card of services through which an app's forms are reached. It shows only where a task has planted them."""

from phoneworld.kit import Card, Grid, Heading, Shortcut
from phoneworld.kit.colors import ACCENT_INK
from phoneworld.language import Words
from phoneworld.phone import DeepLink, Handler, Record, View
from phoneworld.ui import Icon, Widget


class Service(Record, table="forms.services", harmless=True):
    """An entry in the `ServiceCard` of the app with the id `app`. A task adds one for each form that should show.

    `form` is the form's key in `FORMS`, and `icon` and `name` are what the entry shows.
    """

    app: str
    form: str
    icon: str
    name: str


def open_form(app_id: str, form: str) -> Handler:
    """Returns the handler that opens the form with this key. In a solution: `Tap(open_form(app.id, form.key))`."""
    return DeepLink(app_id, "service_form", form)


def ServiceCard(view: View, title: Words) -> Widget | None:
    """A card headed `title`, with a shortcut for each `Service` of the app on screen, or None if there are none."""
    app_id = view.entry.screen.app.id
    if not (services := view.state.all(Service, app=app_id)):
        return None
    doors = [Shortcut(Icon(row.icon, 27, ACCENT_INK), row.name, open_form(app_id, row.form)) for row in services]
    return Card(
        Heading(title, size=15), Grid(view.world.shuffled(doors, "services"), len(doors)), pad=(10, 12, 10, 6), gap=4
    )
