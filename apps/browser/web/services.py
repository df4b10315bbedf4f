"""The sites that change something: the council, the events and the manuals."""

from datetime import timedelta

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser.app import Permit, Report, Ticket, browser, settings
from phoneworld.apps.browser.tabs import follow
from phoneworld.apps.browser.web.forms import form_rows
from phoneworld.apps.browser.web.parts import Ad, Anchor, Cells, Hyperlink, Masthead, Para, Push, Title, WebPage
from phoneworld.formats import clock, long_date
from phoneworld.kit import DIVIDER, Grid, Picture
from phoneworld.kit.colors import RED, SLATE, WHITE
from phoneworld.kit.material import Confirm
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Record, View, World
from phoneworld.ui import Column, Icon, Row, Text, Widget
from phoneworld.world import DISTRICTS, File, download_file, file_size, make_file, reference

FULL = Say("名额已满", "Fully booked")
DOWNLOAD = Say("下载", "Download")
_SENT: dict[str, type[Record]] = {"permit": Permit, "report": Report, "ticket": Ticket}


def withdraw(ctx: Context, kind: str, id: int) -> None:
    ctx.back()
    ctx.state.delete(*ctx.state.all(_SENT[kind], id=id))


@browser.layer
def confirm_withdraw(view: View, kind: str, id: int) -> Widget:
    title = say("{it} 显示", "{it} says", it=c.GATHER if kind == "ticket" else c.COUNCIL)
    return Confirm(
        title,
        Say("确定吗？此操作无法撤销。", "Are you sure? This cannot be undone."),
        Say("确定", "OK"),
        Do(withdraw, kind, id),
    )


def _sent(view: View, kind: str, id: int, title: Words, detail: Words) -> Widget:
    number = say("编号 {n}", "Reference {n}", n=reference(view.world, f"browser.{kind}", id, 6))
    undo = Say("取消报名", "Cancel registration") if kind == "ticket" else Say("撤回", "Withdraw")
    button = Row(Text(undo, 14, RED), h=34, on_tap=Go(confirm_withdraw, kind, id))
    lines = Text(title, 16, bold=True, lines=2), Text(detail, 13, SLATE, lines=3), Text(number, 13), Row(button)
    return Column(
        *lines, gap=3, pad=(14, 12, 14, 4), margin=(16, 5), bg=WHITE, border="#d5d5d5", radius=14 * (kind == "ticket")
    )


def council(view: View, url: str) -> WebPage | None:
    green, top = c.SITES[c.COUNCIL].color, Masthead(url, (at.REQUESTS, at.title_of(at.REQUESTS)))
    if url == c.COUNCIL:
        hero = Column(Title(c.SITES[c.COUNCIL].about, 26, green), pad=(0, 14), bg="#e2f1ec")
        services = (
            Anchor(
                page,
                Column(
                    Text(at.title_of(page), 17, green, bold=True),
                    Text(at.directory()[page].about, 14, SLATE, lines=2),
                    DIVIDER,
                    gap=8,
                    pad=(16, 14, 16, 0),
                ),
            )
            for page in (at.PERMIT, at.REPORT, at.BINS, at.REQUESTS)
        )
        hours = Say("办事大厅工作日 9:00 至 17:00 开放。", "The service hall is open on weekdays from 9:00 to 17:00.")
        return WebPage([top, hero, *services, Para(view, hours, SLATE), Hyperlink(c.BUS, c.SITES[c.BUS].about)])
    if url == at.BINS:
        days = (
            Cells([name, *c.bin_days(view.world, n)], "#eef6f3" if n % 2 else None) for n, name in enumerate(DISTRICTS)
        )
        note = Para(view, Say("请在收运当天 7:00 前把垃圾桶放到路边。", "Put your bin at the kerb by 7:00 on the day."))
        return WebPage(
            [top, Title(at.title_of(url)), note, Cells([Say("区", "District"), *c.BINS], "#cfe7df", bold=True), *days]
        )
    if url == at.REQUESTS:
        permits = [
            _sent(
                view,
                "permit",
                own.id,
                Say("停车证", "Parking permit"),
                join(own.plate, DISTRICTS[own.district], c.TERMS[own.term]),
            )
            for own in view.state.all(Permit)
        ]
        reports = [
            _sent(view, "report", own.id, c.PROBLEMS[own.problem], join(own.street, DISTRICTS[own.district]))
            for own in view.state.all(Report)
        ]
        progress = say("{n}件正在办理。", "{n} in progress.", n=len(permits + reports))
        return WebPage([top, Title(at.title_of(url)), Para(view, progress, SLATE), *permits[::-1], *reports[::-1]])
    rows = form_rows(view, at.PERMIT, url) or form_rows(view, at.REPORT, url)
    return WebPage([top, *rows]) if rows else None


def _when(view: View, id: int) -> Say:
    own = c.happening(view.world, id)
    return join(long_date(view.now + timedelta(days=own.in_days)), own.district)


def gather(view: View, url: str) -> WebPage | None:
    purple, bg = c.SITES[c.GATHER].color, "#f8f2ff"
    top = Masthead(url, (at.TICKETS, at.title_of(at.TICKETS)), solid=False)

    def card(id: int) -> Widget:
        words = Column(
            Text(_when(view, id), 12, purple),
            Text(c.EVENTS[id], 16, bold=True),
            Text(Say("免费", "Free"), 12, SLATE),
            flex=1,
            gap=3,
        )
        return Anchor(
            at.event_at(id),
            Row(
                Picture(c.EVENT_FACES[id], "#e9d8fd", 72, radius=14),
                words,
                gap=12,
                pad=8,
                margin=(12, 4),
                bg=WHITE,
                radius=20,
            ),
        )

    if url == c.GATHER:
        soonest = sorted(range(len(c.EVENTS)), key=lambda id: c.happening(view.world, id).in_days)
        return WebPage([top, Title(Say("云州近期活动", "What's on in Yunzhou")), *map(card, soonest)], bg)
    if url == at.TICKETS:
        held = [
            _sent(
                view,
                "ticket",
                own.id,
                c.EVENTS[own.event],
                join(_when(view, own.event), c.SESSIONS[own.session], c.SEATS[own.seats], own.name, own.email),
            )
            for own in reversed(view.state.all(Ticket))
        ]
        return WebPage(
            [top, Title(at.title_of(url)), *held, Hyperlink(c.GATHER, Say("发现更多活动", "Find more events"), purple)],
            bg,
        )
    id = next((id for id in range(len(c.EVENTS)) if f"{url}/".startswith(f"{at.event_at(id)}/")), None)
    if id is None:
        return None
    own, form = c.happening(view.world, id), f"{at.event_at(id)}/register"
    if url != at.event_at(id) and own.places:
        rows = form_rows(view, form, url)
        return WebPage([top, *rows], bg) if rows else None
    times = (
        Para(view, join(name, clock(c.session_time(view.world, id, n)), by="  ")) for n, name in enumerate(c.SESSIONS)
    )
    left = say("剩余{n}个名额", "{n} places left", n=own.places) if own.places else FULL
    button = Row(Push(Say("报名", "Register"), Do(follow, form), purple, 20), pad=16) if own.places else None
    about = Say(
        "由社区志愿者主办，无需经验，请提前十分钟到场。",
        "Run by local volunteers. No experience is needed. Please come ten minutes early.",
    )
    picture = Picture(c.EVENT_FACES[id], "#e9d8fd", None, 160, 0)
    return WebPage(
        [
            top,
            picture,
            Title(c.EVENTS[id]),
            Para(view, _when(view, id), purple),
            *times,
            Title(left, 16, purple if own.places else RED),
            button,
            Para(view, about, SLATE),
        ],
        bg,
    )


def paper_file(world: World, model: str, paper: str) -> File:
    return make_file(world, f"Download/{model}-{paper}.pdf", *c.paper_pages(world, model, paper))


def download(ctx: Context, model: str, paper: str) -> None:
    # A second copy is always asked about.
    if settings.row(ctx).ask_download or ctx.state.get(File, paper_file(ctx.world, model, paper).id):
        ctx.go(confirm_download, model, paper)
    else:
        save_download(ctx, model, paper)


def save_download(ctx: Context, model: str, paper: str) -> None:
    ctx.close()
    ctx.toast(
        say("已下载 {it}", "Downloaded {it}", it=download_file(ctx.world, paper_file(ctx.world, model, paper)).name)
    )


@browser.layer
def confirm_download(view: View, model: str, paper: str) -> Widget:
    file = paper_file(view.world, model, paper)
    title = (
        Say("再次下载此文件？", "Download this file again?")
        if view.state.get(File, file.id)
        else Say("下载此文件？", "Download this file?")
    )
    return Confirm(title, join(file.name, file_size(file.bytes)), DOWNLOAD, Do(save_download, model, paper))


def manuals(view: View, url: str) -> WebPage | None:
    orange, bg = c.SITES[c.MANUALS].color, "#f3f1ee"
    top = Column(Masthead(url, (c.MANUALS, Say("全部型号", "All models")), solid=False), Row(h=3, bg=orange), bg=WHITE)
    if url == c.MANUALS:
        rows = [top, Ad(view)]
        for n, name in enumerate(c.APPLIANCES):
            cells = [
                Anchor(at.model_at(model), Row(Text(model, 15, orange, bold=True), h=56, bg=WHITE, justify="center"), 1)
                for model in c.MODELS[4 * n : 4 * n + 4]
            ]
            rows += Title(join(Say("诺岚", "Norlan"), name, by=" "), 17), Column(Grid(cells, 4, 6), pad=(16, 4))
        return WebPage(rows, bg)
    model = url.partition("/")[2].upper()
    if model not in c.MODELS:
        return None

    def paper_row(paper: str) -> Widget:
        file = paper_file(view.world, model, paper)
        words = Column(
            Text(c.PAPERS[paper], 14.5, lines=2),
            Text(join(file.name, file_size(file.bytes)), 11.5, SLATE),
            flex=1,
            gap=2,
        )
        parts = Icon("file_pdf_box", 32, "#c62828"), words, Icon("download", 24, orange)
        return Row(*parts, gap=10, pad=12, margin=(16, 3), bg=WHITE, on_tap=Do(download, model, paper))

    family = (
        Hyperlink(at.model_at(other), c.model_name(other), orange)
        for other in c.MODELS
        if other[0] == model[0] and other != model
    )
    return WebPage(
        [
            top,
            Title(c.model_name(model), 22),
            *map(paper_row, c.PAPERS),
            Ad(view),
            Title(Say("相近型号", "Similar models"), 17),
            *family,
        ],
        bg,
    )
