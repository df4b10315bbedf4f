"""Contacts' tools. Calling someone is left to the screen."""

from phoneworld import BadAction
from phoneworld.apps.contacts import cards
from phoneworld.apps.contacts.app import contacts
from phoneworld.features import NEW
from phoneworld.features.tools import Data, Line30, Line60, Line100, apply, existing, listing, tools_of
from phoneworld.phone import Context, Do
from phoneworld.world import Contact


def _shown(person: Contact) -> Data:
    fields = {key: getattr(person, key) for key in ("name", "phone", "email", "company", "group", "note", "starred")}
    birthday = person.birthday and "{:02}-{:02}".format(*person.birthday)
    return {"contact_id": person.id, **fields, "address": person.address, "birthday": birthday}


def _save(ctx: Context, contact_id: int, phone: str | None, email: str | None, **typed: str | None) -> None:
    if problem := (phone and cards.dialable(phone.replace(" ", ""))) or (email and cards.email_address(email)):
        raise BadAction(ctx.tr(problem))
    apply(ctx, Do(cards.editor.save, contact_id), phone=phone, email=email, **typed)


def contacts_search(ctx: Context, query: str = "") -> Data:
    """Find contacts by name, number, company, email, address or note."""
    people = ctx.state.all(Contact)
    return listing(_shown(p) for p in people if p.mentions(query))


def contacts_create(
    ctx: Context, name: Line30, phone: Line30, email: Line60 = "", company: Line60 = "", note: Line100 = ""
) -> Data:
    """Add a contact."""
    _save(ctx, NEW, phone, email, name=name, company=company, note=note)
    return _shown(ctx.state.all(Contact)[-1])


def contacts_update(
    ctx: Context,
    contact_id: int,
    name: Line30 | None = None,
    phone: Line30 | None = None,
    email: Line60 | None = None,
    company: Line60 | None = None,
    note: Line100 | None = None,
    starred: bool | None = None,
) -> Data:
    """Change the given fields of a contact."""
    person = existing(ctx, Contact, contact_id, "contact")
    if starred is not None and starred != person.starred:
        apply(ctx, Do(cards.toggle_star, contact_id))
    _save(ctx, contact_id, phone, email, name=name, company=company, note=note)
    return _shown(ctx.state.row(Contact, contact_id))


def contacts_delete(ctx: Context, contact_id: int) -> Data:
    """Delete a contact for good."""
    person = existing(ctx, Contact, contact_id, "contact")
    apply(ctx, Do(cards.editor.delete, contact_id))
    return {"deleted": person.name}


TOOLS = tools_of(contacts, contacts_search, contacts_create, contacts_update, contacts_delete)
