"""Between an app and a file, which takes a command too."""

from random import Random

from phoneworld.apps.contacts import contacts
from phoneworld.phone import World
from phoneworld.tasks import Task, wording
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.families.people import stranger
from phoneworld.tasks.tracks.tools.shared import (
    BY_COMMAND,
    SameLines,
    ToolTask,
    call,
    cat,
    look,
    plant_file,
    run,
    short,
    written,
)
from phoneworld.tasks.tracks.tools.track import TRACK
from phoneworld.verifiers import AllOf, SameText
from phoneworld.world import COMPANIES, Contact


@TRACK.template(contacts, level=3, split="test")
def export_numbers(world: World, rng: Random) -> Task:
    """Write the numbers of one company's contacts to a file."""
    company = world.tr(rng.choice(COMPANIES))
    for person in rng.sample(world.state.all(Contact), 2):
        world.state.update(person, company=company)
    phones = [person.phone for person in world.state.all(Contact, company=company)]
    path = f"Documents/{rng.choice(('call-list', 'numbers', 'invitees'))}.txt"
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把通讯录里所有{company}的人的手机号导出到{path}，每行一个号码，不写别的",
                "Export the number of everyone at {company} in Contacts to {path}: one a line, and nothing else",
            ),
            (
                "新建文件{path}，只写我在{company}的各位联系人的电话，一行一个",
                "Make a file {path} that holds only the phone numbers of my contacts at {company}, a line each",
            ),
            (
                "我要一份{company}联系人的手机号，存成{path}，一行一个，只要号码",
                "I need the numbers of all my contacts at {company} saved as {path}. Numbers only, one a line",
            ),
            company=company,
            path=path,
        ),
        verifier=written(path, SameLines(phones, ordered=False)),
        solution=[look("contacts_search", query=company), run("echo {} > {}", "\n".join(phones), path)],
    )


@TRACK.template(contacts, level=2)
def import_card(world: World, rng: Random) -> Task:
    """Add a contact from a business card's file."""
    (name, phone), company = stranger(world, rng), world.tr(rng.choice(COMPANIES))
    fields = ("BEGIN:VCARD", "VERSION:3.0", f"FN:{name}", f"ORG:{company}", f"TEL;TYPE=CELL:{phone}", "END:VCARD")
    card = plant_file(world, f"Download/card{rng.randint(10, 99)}.vcf", *fields)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把名片{path}上的姓名、电话和公司存进通讯录",
                "Save the name, number and company on the card {path} to Contacts",
            ),
            (
                "{path}是刚收到的电子名片，照着新建联系人，带上公司",
                "{path} is a business card. Add that person as a contact, with their company",
            ),
            (
                "有人发了张名片，存在{path}。把这个人加进通讯录，姓名、电话、公司都要",
                "Someone sent me their card, {path}. I want them in Contacts, with name, number and company",
            ),
            path=short(card),
        ),
        verifier=AllOf(cards.contact_added(name, phone, company=SameText(company)), BY_COMMAND),
        solution=[cat(card), call("contacts_create", name=name, phone=phone, company=company)],
        carried=[phone],
    )
