"""Ximalaya's albums, tracks and marks."""

from random import Random

from phoneworld.apps.expenses import expenses
from phoneworld.apps.expenses.content import DEBIT, ID
from phoneworld.apps.messages import messages
from phoneworld.apps.wechat import wechat
from phoneworld.apps.ximalaya import albums, ximalaya
from phoneworld.apps.ximalaya import listening as player
from phoneworld.apps.ximalaya.app import archive
from phoneworld.apps.ximalaya.content import track_id
from phoneworld.apps.ximalaya.records import Bookmark, Purchase
from phoneworld.formats import money
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Go, Payment, World
from phoneworld.tasks import Tap, Task, wording
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.pastimes.shared import after, tell
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.cross.sources import group_message, text_message
from phoneworld.tasks.expenses import shared as books
from phoneworld.tasks.expenses.shared import Spend
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.wechat import shared as chats
from phoneworld.tasks.ximalaya import shared as audio
from phoneworld.verifiers import AllOf, Allow, Check, Holds, Inserted, Number, Outcome, Saying


@cross_template(wechat, level=3)
def download_set_listening(world: World, rng: Random) -> Task:
    """Download the Ximalaya episodes that a group's latest message sets."""
    album, numbers = audio.new_album(world, rng), rng.sample(range(3, 80), 4)
    wanted, old = sorted(numbers[:3]), sorted(numbers[1:])
    words = ("这周听《{it}》第{all}集", "This week: “{it}”, episodes {all}")
    text, decoy = (say(*words, it=album.name, all=join(*map(str, own), by=Say("、", ", "))) for own in (wanted, old))
    lead = group_message(world, rng, text, decoy)
    moves = [*audio.open_album(album), *audio.download_tracks(album, wanted)]
    return chain(
        after(
            lead,
            rng,
            ("在喜马拉雅把要听的那几集下载好", "Download those episodes on Ximalaya"),
            (
                "我路上没网，先去喜马拉雅下载说的那几集",
                "I'll be offline, so get the episodes mentioned downloaded in Ximalaya",
            ),
            (
                "提到的那几集我想离线听，帮我在喜马拉雅下载",
                "Download the episodes in question on Ximalaya, so that I can listen offline",
            ),
        ),
        lead.showing(album.name),
        Part(ximalaya, moves, AllOf(*audio.downloaded(album, wanted))),
        carried=[album.name],
    )


@cross_template(messages, level=3, split="test")
def quiz_answer_from_transcript(world: World, rng: Random) -> Task:
    """Answer a texted question from the transcript of a Ximalaya episode."""
    album = audio.new_album(world, rng)
    track = audio.some_track(world, rng, album)
    words = ("《{it}》第{n}集里台阶有多少级？", "In episode {n} of “{it}”, how many steps do they count?")
    text, decoy = (say(*words, it=album.name, n=n) for n in (track.number, track.number + rng.choice((-2, -1, 1, 2))))
    lead, steps = text_message(world, rng, text, decoy), archive(world).steps_counted(track)
    route = [*audio.open_album(album), *audio.play_track(track), Tap(player.transcript)]
    answer = Saying(Number(steps), about=Say("台阶 级 共有 一共", "stone steps count counted"))
    phone = lead.friend.phone
    return chain(
        after(
            lead,
            rng,
            (
                "在喜马拉雅那一集的文稿里找到答案，把数字回短信告诉TA",
                "Find the answer in that episode's transcript on Ximalaya, and text the number back",
            ),
            (
                "答案在喜马拉雅的文稿里，查到后短信回复那个数",
                "The transcript on Ximalaya has the answer. Look it up and reply by text with the number",
            ),
            (
                "去喜马拉雅翻一下那一集的文稿，用短信把TA问的数字发过去",
                "Read that episode's transcript on Ximalaya, and send them a text with the number they are after",
            ),
        ),
        lead.showing(album.name),
        reading(ximalaya, route, say("共有{n}级", "counted {n} stone", n=steps)),
        Part(messages, [*texts.open_thread(phone), *texts.reply(str(steps))], texts.sms_sent(phone, answer)),
        carried=[album.name, str(steps)],
    )


@cross_template(ximalaya, level=2)
def marked_episode_to_friend(world: World, rng: Random) -> Task:
    """Tell a friend the number of the episode that has a certain mark."""
    album, friend = audio.new_album(world, rng), chats.pick_friend(world, rng)
    remarks = rng.sample(
        pairs("笑出声了|Laughed out loud;像我们小时候|Just like our childhood;结尾真妙|What an ending"), 2
    )
    tracks = [archive(world).track(track_id(album.id, number)) for number in rng.sample(range(12, 110), 2)]
    for at in rng.sample(range(2), 2):
        world.state.add(Bookmark(track=tracks[at].id, second=rng.randint(40, 560), note=world.tr(remarks[at])))
    words = wording(
        rng,
        (
            "我在喜马拉雅有个标记写着“{it}”。用微信告诉{who}那是第几集，只说集数",
            "One of my Ximalaya marks says “{it}”. Tell {who} on WeChat which episode it is in, just the number",
        ),
        (
            "{who}想听我在喜马拉雅标了“{it}”的那一集，把集数微信发过去，专辑TA知道",
            "{who} wants to hear the episode that I marked “{it}” on Ximalaya. Send its number on WeChat; they know "
            "the album",
        ),
        (
            "查喜马拉雅里笔记为“{it}”的标记在第几集，微信把集数发给{who}",
            "Find which episode has my mark with the note “{it}” on Ximalaya, and message {who} its number on WeChat",
        ),
        it=remarks[0],
        who=friend.name,
    )
    track = tracks[0]
    answer = Saying(Number(track.number), about=join(Say("第 集", "ep episode"), track.title, by=" "))
    return chain(
        words,
        reading(ximalaya, [audio.ME, Tap(player.marks)], track.name),
        tell(world, friend.id, str(track.number), answer),
        carried=[track.name],
    )


@cross_template(ximalaya, level=4, split="test")
def buy_episodes_and_log_them(world: World, rng: Random) -> Task:
    """Buy some episodes on Ximalaya, and record what they cost in Expenses."""
    album, first = audio.new_album(world, rng, "paid"), rng.randint(21, 70)
    numbers = range(first, first + rng.randint(6, 9))
    spend = Spend(ximalaya.name, album.cents * len(numbers), ID["Books"], DEBIT)
    words = wording(
        rng,
        (
            "在喜马拉雅买下《{it}》第{a}到{b}集，再把花的钱记进{app}：商家“{payee}”，{account}，分类{category}",
            "Buy episodes {a} to {b} of “{it}” on Ximalaya, then record the cost in {app}: payee “{payee}”, "
            "{account}, {category}",
        ),
        (
            "我想听《{it}》的{a}至{b}集，去喜马拉雅付款。总价在{app}记一笔{category}，账户{account}，付给“{payee}”",
            "I want episodes {a} to {b} of “{it}”. Pay for them on Ximalaya, and log the total in {app} under "
            "{category}, from {account} to “{payee}”",
        ),
        (
            "喜马拉雅《{it}》第{a}到{b}集都买下来，花多少就在{app}的{account}记一笔多少，商家“{payee}”，分类{category}",
            "Get episodes {a} through {b} of “{it}” on Ximalaya, and enter what they come to in {app} as one "
            "{category} expense on {account}, payee “{payee}”",
        ),
        it=album.name,
        a=numbers[0],
        b=numbers[-1],
        app=expenses.name,
        **spend.words(world),
    )
    payment, job = albums.track_payment, books.add_entry(world, spend)
    moves = [
        *audio.open_album(album),
        Tap(Go(albums.batch, album.id, "buy")),
        *audio.tick(album, numbers),
        Tap(payment.page),
        Tap(payment.pay),
    ]
    bought = AllOf(*(Inserted(Purchase, id=track_id(album.id, n)) for n in numbers), _paid_in_all(world, spend.cents))
    instalments = Allow(Payment, app=ximalaya.id, most=len(numbers))
    return chain(
        words,
        Part(ximalaya, moves, bought, [instalments]),
        Part(expenses, job.moves, job.check),
        carried=[money(spend.cents)],
    )


def _paid_in_all(world: World, cents: int) -> Check:
    """The episodes may be bought in one batch or in several."""
    old = {own.id for own in world.state.all(Payment)}

    def test(outcome: Outcome) -> bool:
        new = [own for own in outcome.world.state.all(Payment, app=ximalaya.id) if own.id not in old]
        return sum(own.cents for own in new) == cents and all(own.method == "balance" for own in new)

    return Holds(join(money(cents), "is paid to", ximalaya.name, "from the balance", by=" "), test)
