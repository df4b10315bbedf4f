"""Tabs, bookmarks, history, cookies and settings."""

from datetime import timedelta
from random import Random

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser import library, options, tabs, window
from phoneworld.apps.browser.app import (
    FOLDERS,
    Bookmark,
    Cookie,
    Folder,
    Tab,
    Visit,
    browser,
    discard,
    keep,
    kept,
    settings,
)
from phoneworld.apps.browser.web.parts import answer_cookies
from phoneworld.kit import QUERY
from phoneworld.language import pairs
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Press, Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.browser import shared
from phoneworld.tasks.browser.shared import add_bookmark, bookmarked, find_page, from_menu
from phoneworld.tasks.messages.shared import share_by_sms, sms_sent
from phoneworld.verifiers import AllOf, Deleted, Holds, Outcome, SameText, Updated, UpdatedOrRemade
from phoneworld.world import CITIES, Contact


def _a_bookmark(world: World, rng: Random) -> tuple[Bookmark, list[Move]]:
    """One in a folder, and the moves to its editor."""
    own = rng.choice([own for own in world.state.all(Bookmark) if own.folder])
    return own, [
        *from_menu(library.bookmarks),
        Tap(Go(library.bookmarks, own.folder)),
        Tap(Go(library.edit_bookmark, own.id, own.url)),
    ]


@template(browser, level=2)
def bookmark_page(world: World, rng: Random) -> Task:
    """Bookmark an article in a folder."""
    id = rng.choice([id for id in range(len(c.ARTICLES)) if not world.state.find(Bookmark, url=at.article_at(id))])
    folder = world.tr(rng.choice(FOLDERS[:2]))
    return Task(
        instruction=wording(
            rng,
            (
                "把开放百科的“{it}”条目加入书签文件夹“{folder}”",
                "Bookmark Openpedia's article on {it} in the “{folder}” folder",
            ),
            (
                "在浏览器里找到“{it}”的百科条目，存到书签的“{folder}”里",
                "Find the encyclopedia article on {it} in the browser, and save it to my “{folder}” bookmarks",
            ),
            (
                "我想以后再读开放百科的“{it}”，加个书签放进“{folder}”",
                "I want to read about {it} on Openpedia later. Add a bookmark under “{folder}”",
            ),
            it=c.ARTICLES[id],
            folder=folder,
        ),
        verifier=bookmarked(at.article_at(id), folder),
        solution=[*find_page(at.article_at(id)), *add_bookmark(folder)],
    )


@template(browser, level=3, split="test")
def bookmark_from_history(world: World, rng: Random) -> Task:
    """Bookmark the event that was looked at yesterday."""
    noon = world.now.replace(hour=12)
    events = [at.event_at(id) for id in rng.sample(range(len(c.EVENTS)), 3)]
    for url, days in zip(events, (1, 2, 3), strict=True):
        keep(world, Visit(url=url, at=noon - timedelta(days=days, minutes=rng.randrange(180))))
    searching = Type(QUERY, "gather", free=True), Tap(Do(tabs.follow, events[0])), *shared.past_cookies(events[0])
    return Task(
        instruction=wording(
            rng,
            (
                "把我昨天在聚聚网站上看过的那个活动页面加入书签，不放文件夹",
                "Bookmark the event page that I looked at on Gather yesterday, in no folder",
            ),
            (
                "昨天在 gather.example 看到一个活动，忘了名字。找到它并加书签，不用放文件夹",
                "I saw an event on gather.example yesterday and forget its name. Find it and bookmark it, outside "
                "any folder",
            ),
            (
                "从浏览器历史记录里找出昨天看的聚聚活动，加入书签，别放进文件夹",
                "Find yesterday's Gather event in my browser history and bookmark it, not in a folder",
            ),
        ),
        verifier=bookmarked(events[0]),
        solution=[*from_menu(library.history), *searching, *add_bookmark()],
    )


@template(browser, level=2)
def refile_bookmark(world: World, rng: Random) -> Task:
    """Rename a bookmark and move it to another folder."""
    own, route = _a_bookmark(world, rng)
    folder = rng.choice([other.name for other in world.state.all(Folder) if other.name != own.folder])
    name = rng.choice(pairs("先看这个|Read first;给妈妈看|Show Mum;常用|Handy"))
    return Task(
        instruction=wording(
            rng,
            (
                "把书签“{it}”改名为“{name}”，并移到“{folder}”文件夹",
                "Rename the bookmark “{it}” to “{name}”, and move it to the “{folder}” folder",
            ),
            (
                "书签“{it}”放错了。移到“{folder}”，名字改成“{name}”",
                "My bookmark “{it}” is misfiled. Put it in “{folder}” and call it “{name}”",
            ),
            (
                "我想让浏览器书签“{it}”改叫“{name}”，放在“{folder}”里",
                "I'd like the browser bookmark “{it}” to be called “{name}” and kept in “{folder}”",
            ),
            it=own.name,
            name=name,
            folder=folder,
        ),
        verifier=UpdatedOrRemade(own, name=SameText(name), folder=folder),
        solution=[*route, Type(library.NAME, name), Tap(Set(library.FOLDER, folder)), Tap(library.save_bookmark)],
    )


@template(browser, level=1)
def delete_bookmark(world: World, rng: Random) -> Task:
    """Delete a bookmark that lies in a folder."""
    own, route = _a_bookmark(world, rng)
    return do.delete(
        do.Target(world, rng, own, route, it=own.name),
        ("删除书签“{it}”", "Delete the bookmark “{it}”"),
        ("把“{it}”从浏览器书签里去掉", "Take “{it}” out of my browser bookmarks"),
        ("书签“{it}”用不着了，删掉吧", "I no longer need the bookmark “{it}”. Remove it"),
        by=[Tap(library.delete_bookmark)],
    )


@template(browser, level=2)
def close_site_tabs(world: World, rng: Random) -> Task:
    """Close the tabs of one site, and keep the others."""
    host = rng.choice((c.PEDIA, c.SKY, c.BUS, c.MANUALS))
    doomed = [tab for tab in world.state.all(Tab) if at.host_of(tab.url) == host]
    return Task(
        instruction=wording(
            rng,
            ("关闭浏览器里所有{it}的标签页，其他的留着", "Close all my {it} tabs in the browser, and keep the rest"),
            ("标签页太多了。把 {host} 的都关掉", "I have too many tabs. Close the ones on {host}"),
            ("{it}网站我看完了，只关掉它的那些标签页", "I'm done with the {it} site. Close just its tabs"),
            it=c.SITES[host].name,
            host=host,
        ),
        verifier=AllOf(*map(Deleted, kept(world, *doomed))),
        solution=[Tap(window.switcher), *(Tap(Do(tabs.close_tab, tab.id)) for tab in doomed)],
    )


@template(browser, level=3, split="test")
def bookmark_privately(world: World, rng: Random) -> Task:
    """Bookmark a page from a private tab, and leave it out of the history."""
    url = at.event_at(id := rng.randrange(len(c.EVENTS)))

    def is_secret(outcome: Outcome) -> bool:
        state = outcome.world.state
        return any(tab.url == url for tab in state.all(Tab, private=True)) and not state.find(Visit, url=url)

    return Task(
        instruction=wording(
            rng,
            (
                "用无痕标签页打开聚聚上“{it}”的页面并留着，加个书签，不放文件夹。别让它进历史记录",
                "Open Gather's page for “{it}” in a private tab and leave it open. Bookmark it, in no folder, "
                "but keep it out of my history",
            ),
            (
                "不能留下历史记录：在无痕标签页里打开 {url}，加书签（不放文件夹），停在那一页",
                "This must not be in my history: open {url} in a private tab, bookmark it outside any folder, "
                "and stay there",
            ),
            (
                "我想收藏 {url}，但不想留下浏览记录。用无痕标签页打开，加书签，不放文件夹，页面别关",
                "I want {url} bookmarked, in no folder, with no trace in my history. Use a private tab, "
                "and leave the page open",
            ),
            it=c.EVENTS[id],
            url=url,
        ),
        verifier=AllOf(bookmarked(url), Holds(f"“{url}” is open in a private tab, and not in the history", is_secret)),
        solution=[Tap(window.menu), Tap(Do(tabs.open_tab, at.NEW_TAB, True)), *find_page(url), *add_bookmark()],
    )


@template(browser, level=2)
def forget_site(world: World, rng: Random) -> Task:
    """Remove one site's entries from the history."""
    host = rng.choice((c.SKY, c.BUS, c.MANUALS))
    doomed = [own for own in reversed(world.state.all(Visit)) if at.host_of(own.url) == host]
    return Task(
        instruction=wording(
            rng,
            (
                "从浏览器历史记录里删掉所有 {host} 的记录，其他的保留",
                "Remove every {host} entry from my browser history, and keep the rest",
            ),
            (
                "我不想让历史记录里出现 {host}。只删它的记录",
                "I don't want {host} in my browsing history. Delete only its entries",
            ),
            ("只清除访问 {host} 的浏览记录", "Erase my visits to {host} from the history, and no others"),
            host=host,
        ),
        verifier=AllOf(*map(Deleted, kept(world, *doomed))),
        solution=[
            *from_menu(library.history),
            Type(QUERY, host, free=True),
            *(Tap(Do(library.forget, own.id)) for own in doomed),
        ],
    )


@template(browser, level=2, split="test")
def clear_last_day(world: World, rng: Random) -> Task:
    """Clear a day of history, and keep the cookies."""
    ages = {own: world.now - own.at for own in world.state.all(Visit)}
    # The clock runs during the episode, so nothing may lie near the line.
    discard(world, *(own for own, age in ages.items() if timedelta(hours=22) < age < timedelta(hours=25)))
    doomed = [own for own, age in ages.items() if age <= timedelta(hours=22)]
    choices = Tap(Set(options.HOURS, 24)), Tap(Set("cookies", False))
    return Task(
        instruction=wording(
            rng,
            (
                "清除浏览器过去24小时的历史记录，保留 Cookie",
                "Clear the last 24 hours of my browser history, but keep the cookies",
            ),
            (
                "把最近24小时的浏览记录删掉，更早的记录和 Cookie 别动",
                "Wipe my browsing history for the past 24 hours. Leave older entries and cookies alone",
            ),
            (
                "有人借过我的手机。只清除浏览器近24小时的历史记录，Cookie 要留着",
                "Someone borrowed my phone. Clear just the browser's history of the last 24 hours, and not its cookies",
            ),
        ),
        verifier=AllOf(*map(Deleted, kept(world, *doomed))),
        solution=[*from_menu(library.history), Tap(options.clear_data), *choices, Tap(options.clear)],
    )


@template(browser, level=3)
def take_back_cookies(world: World, rng: Random) -> Task:
    """Delete one site's cookies, and refuse them when it asks again."""
    hosts = rng.sample((c.SKY, c.GATHER, c.MANUALS), 3)
    for host in hosts:
        keep(world, Cookie(site=host, accepted=True))
    host = rng.choice(hosts)
    gone = map(Deleted, kept(world, *world.state.all(Cookie, site=host)))
    refused = Holds(
        f"the cookies of “{host}” are rejected",
        lambda outcome: outcome.world.state.find(Cookie, site=host, accepted=False),
    )
    removing = Tap(options.cookies), Tap(Do(options.remove_cookie, host)), Press("back"), Press("back")
    return Task(
        instruction=wording(
            rng,
            (
                "在浏览器设置里只删除 {host} 的 Cookie，再打开该网站并选择拒绝",
                "Delete only {host}'s cookies in the browser's settings, then visit it and reject them",
            ),
            (
                "我误点了接受 {host} 的 Cookie。删掉它们，再去网站上全部拒绝，别的网站不动",
                "I accepted cookies on {host} by mistake. Remove them and reject them there. Leave other sites alone",
            ),
            (
                "只清除 {host} 的 Cookie，然后访问它，在提示里选拒绝",
                "Clear the cookies of just {host}, then go there and say no to its cookie notice",
            ),
            host=host,
        ),
        verifier=AllOf(*gone, refused),
        solution=[
            *from_menu(options.preferences),
            *removing,
            *shared.enter(host),
            Tap(Do(answer_cookies, host, False)),
        ],
    )


@template(browser, level=1)
def change_settings(world: World, rng: Random) -> Task:
    """Flip two switches."""
    return do.toggle(world, rng, settings, from_menu(options.preferences))


@template(browser, level=2)
def set_homepage(world: World, rng: Random) -> Task:
    """Make a page the homepage."""
    url = at.weather_at(rng.randrange(len(CITIES)))
    return Task(
        instruction=wording(
            rng,
            ("把浏览器主页设为 {url}", "Set the browser's homepage to {url}"),
            ("我想让浏览器的主页按钮打开 {url}", "I want the browser's home button to open {url}"),
            ("我每天都看 {url}，把它设成浏览器主页", "I check {url} every day. Make it my homepage"),
            url=url,
        ),
        verifier=Updated(settings.row(world), homepage=url),
        solution=[
            *from_menu(options.preferences),
            Tap(options.homepage),
            Type(options.HOMEPAGE, url),
            Tap(options.save_homepage),
        ],
    )


@template(browser, level=3)
def share_timetable(world: World, rng: Random) -> Task:
    """Text a page's link to a contact."""
    route, days, friend = rng.choice(c.ROUTES), rng.choice(list(c.DAYS)), rng.choice(world.state.all(Contact))
    url = at.route_at(route, days)
    return Task(
        instruction=wording(
            rng,
            (
                "把云州公交网站上{n}路{days}时刻表的页面用短信分享给{who}，不用附言",
                "Share the CityBus page for bus {n} on {days} with {who} by text, with no note",
            ),
            (
                "{who}想要{n}路公交的{days}时刻表。在浏览器里找到，只把链接用短信发过去",
                "{who} wants the times of bus {n} on {days}. Find the page in the browser and text them just the link",
            ),
            (
                "上网找到{n}路{days}的时刻表，短信发给{who}，只发链接",
                "Find the online timetable of bus {n} for {days}, and send only its link to {who} by SMS",
            ),
            n=route,
            days=c.DAYS[days]._replace(en=days),
            who=friend.name,
        ),
        verifier=sms_sent(friend.phone, shared.link_to(url)),
        solution=[*find_page(url), *shared.SHARE_PAGE, do.share_to("messages"), *share_by_sms(friend)],
    )
