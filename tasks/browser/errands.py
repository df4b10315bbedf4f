"""Forms, uploads, downloads, and errands over several sites."""

from random import Random

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser.app import FOLDERS, Bookmark, Folder, Permit, Report, Ticket, browser, settings
from phoneworld.apps.browser.tabs import follow
from phoneworld.apps.browser.web import services
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Move, See, Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.browser import shared
from phoneworld.tasks.browser.shared import add_bookmark, bookmarked, fill_form, find_page, searching_as_told
from phoneworld.verifiers import AllOf, Deleted, Infeasible, Inserted, SameText, Sighting
from phoneworld.world import DISTRICTS, make_person, random_street

NEW_NAMES = pairs("周末计划|Weekend plans;研究资料|Research;以后再看|For later;课程作业|Coursework")
WHICH = pairs("第一场|first session;第二场|second session")


def _email(rng: Random) -> str:
    return f"{rng.choice(('maple', 'otter', 'comet', 'fern'))}{rng.randint(10, 99)}@post.example"


def _new_event(world: World, rng: Random, has_room: bool = True) -> int:
    fresh = (id for id in range(len(c.EVENTS)) if not world.state.find(Ticket, event=id))
    return rng.choice([id for id in fresh if bool(c.happening(world, id).places) == has_room])


def _cancel(ticket: Ticket) -> list[Move]:
    return [Tap(Go(services.confirm_withdraw, "ticket", ticket.id)), Tap(services.withdraw)]


@template(browser, level=2)
def download_guide(world: World, rng: Random) -> Task:
    """Download one of a model's documents, past the browser's question."""
    world.state.update(settings.row(world), ask_download=True)
    model, paper = rng.choice(c.MODELS), rng.choice(("quick-start", "warranty"))
    file, moves = shared.download(world, model, paper)
    return Task(
        instruction=wording(
            rng,
            ("下载{it}的“{what}”", "Download the “{what}” for the {it}"),
            (
                "到 manuals.example 把{it}的“{what}”存到手机里",
                "Save the {it}'s “{what}” to my phone from manuals.example",
            ),
            ("{it}的“{what}”弄丢了，上网下载一份 PDF", "I've lost the “{what}” of my {it}. Get the PDF from the web"),
            it=c.model_name(model),
            what=c.PAPERS[paper],
        ),
        verifier=do.file_saved(file),
        solution=moves,
    )


@twin_templates(browser, infeasible="register_when_full", level=3)
def register(world: World, rng: Random, feasible: bool) -> Task:
    """Register for an event, unless it is fully booked."""
    event, name, email = _new_event(world, rng, feasible), make_person(rng).name, _email(rng)
    seats, session = rng.randrange(4), rng.randrange(2)
    check, moves = shared.register(event, name, email, seats, session)
    # Only an event's own page says that it is full.
    full = Sighting(
        services.FULL,
        f"beside {c.EVENTS[event].en}",
        lambda _: True,
        beside=c.EVENTS[event],
        told="on the event's page",
    )
    return Task(
        instruction=wording(
            rng,
            (
                "在聚聚网站报名“{it}”{session}，{seats}，姓名{name}，邮箱 {email}",
                "Register {seats} for the {session} of “{it}” on the Gather website, as {name}, email {email}",
            ),
            (
                "{name}想参加“{it}”的{session}，共{seats}。到 gather.example 用这个名字和 {email} 报名",
                "{name} wants to go to the {session} of “{it}”, {seats} in all. Sign up on gather.example in that "
                "name, with {email}",
            ),
            (
                "到 gather.example 订“{it}”的名额：{session}，{seats}，{name}，{email}",
                "Book “{it}” on gather.example: {session}, {seats}, {name}, {email}",
            ),
            it=c.EVENTS[event],
            session=WHICH[session],
            seats=c.SEATS[seats],
            name=name,
            email=email,
        ),
        verifier=check if feasible else Infeasible(full),
        solution=[*find_page(at.event_at(event)), *(moves if feasible else [See(services.FULL)])],
    )


@template(browser, level=3, split="test")
def register_a_friend(world: World, rng: Random) -> Task:
    """Register someone whose email only the user knows."""
    event, name, email, session = _new_event(world, rng), make_person(rng).name, _email(rng), rng.randrange(2)
    check, moves = shared.register(event, name, email, 0, session)
    instruction = wording(
        rng,
        (
            "在聚聚网站给{name}一个人报名“{it}”的{session}，用对方的新邮箱",
            "Register {name}, alone, for the {session} of “{it}” on the Gather website, with their new email",
        ),
        (
            "{name}想一个人去“{it}”的{session}。到 gather.example 用其姓名和新邮箱报名",
            "{name} wants one place at the {session} of “{it}”. Sign up on gather.example with their name and "
            "new email",
        ),
        (
            "到 gather.example 替{name}订一个“{it}”{session}的名额，留对方的新邮箱",
            "Book one place for {name} at the {session} of “{it}” on gather.example, under their new email address",
        ),
        it=c.EVENTS[event],
        name=name,
        session=WHICH[session],
    )
    task = Task(instruction=instruction, verifier=check, solution=[*find_page(at.event_at(event)), *moves])
    return after_asking(
        task, Say("新邮箱是什么？", "What is the new email address?"), say("是 {it}", "It is {it}", it=email)
    )


@template(browser, level=2)
@searching_as_told
def cancel_registration(world: World, rng: Random) -> Task:
    """Give up a place at an event."""
    ticket = rng.choice(world.state.all(Ticket))
    return do.delete(
        do.Target(world, rng, ticket, find_page(at.TICKETS), it=c.EVENTS[ticket.event]),
        ("在聚聚网站取消我“{it}”的报名", "Cancel my registration for “{it}” on the Gather website"),
        ("“{it}”我去不了了，到 gather.example 取消", "I can't make “{it}”. Cancel it on gather.example"),
        ("把我在 gather.example 报的“{it}”退掉", "Give up my place at “{it}” on gather.example"),
        by=_cancel(ticket),
    )


@template(browser, level=4, split="test")
@searching_as_told
def change_session(world: World, rng: Random) -> Task:
    """Cancel a registration, and make it again for the other session with the details that it had."""
    old = rng.choice(world.state.all(Ticket))
    check, moves = shared.register(old.event, old.name, old.email, old.seats, 1 - old.session)
    return Task(
        instruction=wording(
            rng,
            (
                "我在聚聚网站报了“{it}”。取消后改报另一场，姓名、邮箱和人数不变",
                "I'm registered for “{it}” on the Gather website. Cancel that and book the other session, with the "
                "same name, email and number of people",
            ),
            (
                "到 gather.example 把我的“{it}”换到另一场：按原来的信息重新报名，并取消旧的",
                "Move my “{it}” booking on gather.example to the other session: register again with the same "
                "details, and cancel the old one",
            ),
            (
                "“{it}”那场时间冲突了。在 gather.example 退掉，用同样的信息报另一场",
                "My session of “{it}” clashes. Drop it on gather.example and sign up for the other one with the "
                "same details",
            ),
            it=c.EVENTS[old.event],
        ),
        verifier=AllOf(Deleted(old), check),
        solution=[*find_page(at.TICKETS), See(old.email), *_cancel(old), *find_page(at.event_at(old.event)), *moves],
    )


@template(browser, level=4)
@searching_as_told
def apply_for_permit(world: World, rng: Random) -> Task:
    """Fill in a form of four pages with an upload, and bookmark the page that tracks it."""
    person, plate = make_person(rng), f"YZ{rng.randint(1000, 9999)}{rng.choice('KMPT')}"
    stem = world.tr(Say("水费账单", "water-bill"))
    bills = [
        do.plant_file(world, f"Documents/{stem}-{n}.pdf", f"{stem} {n}", days_ago=n)
        for n in rng.sample(range(11, 60), 3)
    ]
    district, fuel, term = rng.randrange(len(DISTRICTS)), rng.randrange(3), rng.randrange(3)
    fields = {"phone": person.phone, "district": district, "fuel": fuel, "term": term}
    applied = Inserted(
        Permit, name=SameText(person.name), plate=shared.same_plate(plate), files=do.attached(world, bills[0]), **fields
    )
    answers = {"name": person.name, "plate": plate, "files": bills[0], **fields}
    return Task(
        instruction=wording(
            rng,
            (
                "在云州市政网站申请停车证：{details}。住址证明上传 {file}。再把“我的办件”页面加入书签，不放文件夹",
                "Apply for a parking permit on the council's website: {details}. Upload {file} as proof of address. "
                "Then bookmark the “My requests” page, in no folder",
            ),
            (
                "家里的车要办停车证（{details}）。到 council.example 用 {file} 作证明提交申请，"
                "并给“我的办件”页面加个书签，别放进文件夹",
                "Our car needs a parking permit ({details}). Apply on council.example with {file} as proof, and "
                "bookmark “My requests” outside any folder",
            ),
            (
                "到 council.example 提交停车证申请，附上 {file}。信息是：{details}。"
                "之后把“我的办件”存为书签，不用文件夹",
                "Send a parking permit application on council.example, with {file} attached. The details: {details}. "
                "Afterwards save “My requests” as a bookmark, not in a folder",
            ),
            details=say(
                "{name}，手机{phone}，{district}，车牌{plate}，{fuel}，{term}",
                "{name}, mobile {phone}, {district}, plate {plate}, {fuel}, {term}",
                name=person.name,
                phone=person.phone,
                district=DISTRICTS[district],
                plate=plate,
                fuel=c.FUELS[fuel],
                term=c.TERMS[term],
            ),
            file=bills[0].name,
        ),
        verifier=AllOf(applied, bookmarked(at.REQUESTS)),
        solution=[*find_page(at.PERMIT), *fill_form(at.PERMIT, answers), *add_bookmark()],
    )


@template(browser, level=3, split="test")
@searching_as_told
def report_problem(world: World, rng: Random) -> Task:
    """Report a street problem with a photo."""
    problem, district, street = rng.randrange(4), rng.randrange(len(DISTRICTS)), random_street(rng)
    photo = do.plant_photo(world, "🚧", days_ago=rng.randint(1, 3))
    answers = {"problem": problem, "district": district, "street": street, "files": photo}
    return Task(
        instruction=wording(
            rng,
            (
                "在云州市政网站报告“{what}”：地址“{street}”，{district}，附上照片 {file}",
                "Report a “{what}” on the council's website at “{street}”, {district}, with the photo {file}",
            ),
            (
                "{district}的“{street}”有“{what}”。到 council.example 报告，并上传 {file}",
                "There is a “{what}” at “{street}” in {district}. Tell council.example, and upload {file}",
            ),
            (
                "用照片 {file} 在 council.example 提交道路问题：{what}，“{street}”，{district}",
                "Use the photo {file} to file a street problem on council.example: {what}, “{street}”, {district}",
            ),
            what=c.PROBLEMS[problem],
            street=street,
            district=DISTRICTS[district],
            file=say("{it}（拍的是路障）", "{it} (it shows a barrier)", it=photo.name),
        ),
        verifier=Inserted(
            Report, problem=problem, district=district, street=SameText(street), files=do.attached(world, photo)
        ),
        solution=[*find_page(at.REPORT), *fill_form(at.REPORT, answers)],
    )


@template(browser, level=4)
def collect_articles(world: World, rng: Random) -> Task:
    """Bookmark a landmark, its architect and their birthplace in a new folder."""
    first, name = rng.randrange(8), rng.choice(NEW_NAMES)
    second = c.article(world, first).link
    urls, folder = [at.article_at(id) for id in (first, second, c.article(world, second).link)], world.tr(name)
    world.state.delete(*(own for own in world.state.all(Bookmark) if own.url in urls))
    moves = [*find_page(urls[0]), *add_bookmark(folder, new=True)]
    for url in urls[1:]:
        moves += Tap(Do(follow, url)), *add_bookmark(folder)
    return Task(
        instruction=wording(
            rng,
            (
                "新建书签文件夹“{name}”，放入开放百科的三个条目：{it}、它的设计者、设计者的出生地",
                "Make a bookmark folder “{name}” with three Openpedia articles: {it}, its architect, and the "
                "architect's birthplace",
            ),
            (
                "我在研究{it}。把开放百科上它本身、它的设计者和其出生地的条目都存进新的书签文件夹“{name}”",
                "I'm studying {it}. Bookmark Openpedia's articles on it, on its architect and on their birthplace, "
                "in a new folder “{name}”",
            ),
            (
                "在开放百科找到{it}、其设计者以及设计者出生的城镇，三个页面都加书签，放在新文件夹“{name}”里",
                "On Openpedia, find {it}, its architect and the town they were born in. Bookmark all three pages in "
                "a new folder called “{name}”",
            ),
            it=c.ARTICLES[first],
            name=name,
        ),
        verifier=AllOf(Inserted(Folder, name=SameText(name)), *(bookmarked(url, SameText(name)) for url in urls)),
        solution=moves,
    )


@template(browser, level=4, split="test")
def equip_new_home(world: World, rng: Random) -> Task:
    """Download the manuals of three appliances, and bookmark their pages."""
    models, folder = [c.MODELS[4 * kind + rng.randrange(4)] for kind in rng.sample(range(4), 3)], world.tr(FOLDERS[2])
    urls = [at.model_at(model) for model in models]
    world.state.delete(*(own for own in world.state.all(Bookmark) if own.url in urls))
    downloads = [shared.download(world, model) for model in models]
    return Task(
        instruction=wording(
            rng,
            (
                "新家有诺岚{all}。到 manuals.example 下载各自最新的用户手册，并把各型号的页面加入书签文件夹“{folder}”",
                "My new flat has the Norlan {all}. Download the latest user manual of each from manuals.example, and "
                "bookmark each model's page in “{folder}”",
            ),
            (
                "在说明书库网站上，把{all}的页面都存进“{folder}”书签，再下载它们现行的用户手册",
                "On the Manuals website, save the pages of the {all} to my “{folder}” bookmarks, and download their "
                "current user manuals",
            ),
            (
                "我需要诺岚{all}最新版的用户手册。都下载下来，每个型号的页面也加书签到“{folder}”",
                "I need the newest user manuals for the Norlan {all}. Download them all, and add each model's page "
                "to the bookmark folder “{folder}”",
            ),
            all=say("{a}、{b}和{c}", "{a}, {b} and {c}", a=models[0], b=models[1], c=models[2]),
            folder=folder,
        ),
        verifier=AllOf(*(do.file_saved(file) for file, _ in downloads), *(bookmarked(url, folder) for url in urls)),
        solution=[move for _, moves in downloads for move in (*moves, *add_bookmark(folder))],
    )


@template(browser, level=4)
def book_what_has_room(world: World, rng: Random) -> Task:
    """Look at three events, and register for the two that have places."""
    fresh = [
        id for id in range(len(c.EVENTS)) if c.happening(world, id).places and not world.state.find(Ticket, event=id)
    ]
    wanted = rng.sample(fresh, 2)
    named = rng.sample([*wanted, _new_event(world, rng, has_room=False)], 3)
    name, email, seats, session = make_person(rng).name, _email(rng), rng.randrange(4), rng.randrange(2)
    bookings = {id: shared.register(id, name, email, seats, session) for id in wanted}
    moves: list[Move] = []
    for id in sorted(named, key=lambda id: id in wanted):
        moves += *find_page(at.event_at(id)), *(bookings[id][1] if id in wanted else [See(services.FULL)])
    return Task(
        instruction=wording(
            rng,
            (
                "在聚聚网站上，{all}里还有名额的都报名：{details}",
                "On the Gather website, register for each of {all} that still has places: {details}",
            ),
            (
                "我们想去{all}。到 gather.example 把没满的都订上（{details}）",
                "We'd like to go to {all}. Book all that aren't full on gather.example ({details})",
            ),
            (
                "到 gather.example 报名{all}，满了的就跳过。都填：{details}",
                "Sign up on gather.example for {all}, skipping any that is full. For each: {details}",
            ),
            all=say(
                "“{a}”、“{b}”和“{c}”",
                "“{a}”, “{b}” and “{c}”",
                a=c.EVENTS[named[0]],
                b=c.EVENTS[named[1]],
                c=c.EVENTS[named[2]],
            ),
            details=join(WHICH[session], c.SEATS[seats], name, email, by=Say("，", ", ")),
        ),
        verifier=AllOf(*(check for check, _ in bookings.values())),
        solution=moves,
    )
