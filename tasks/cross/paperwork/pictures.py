"""Errands with photos: reading what they say, and passing them on."""

from random import Random

from phoneworld.apps.alipay import alipay
from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import browser
from phoneworld.apps.browser import content as web
from phoneworld.apps.browser.app import Bookmark
from phoneworld.apps.calendar import calendar
from phoneworld.apps.files import files
from phoneworld.apps.mail import mail
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.photos import editing, photos, sharing, viewing
from phoneworld.apps.photos.app import Shared
from phoneworld.apps.photos.app import tabs as photo_tabs
from phoneworld.apps.photos.content import SUBJECTS
from phoneworld.apps.settings import settings
from phoneworld.apps.wechat import wechat
from phoneworld.formats import amount
from phoneworld.formats import clock as hhmm
from phoneworld.kit.retouching import Retouch
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Back, Go, World
from phoneworld.tasks import Press, Tap, Task, wording
from phoneworld.tasks.alipay import shared as wallet
from phoneworld.tasks.browser import shared as pages
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.cross.paperwork.shared import (
    copies,
    corrected,
    covering,
    digits,
    downloaded,
    in_mail,
    in_picture,
    party,
    people,
    reply_holds,
    replying,
    save_from_chat,
    telling,
    worked_out,
)
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.families import attached, file_saved, plant_photo
from phoneworld.tasks.files import shared as storage
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.photos import shared as gallery
from phoneworld.tasks.settings.shared import join_network, network_joined, new_network
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import ANY, AllOf, Allow, Caption, Money, Saw
from phoneworld.world import CITIES, Contact, File, attach, make_file

CONCERTS = pairs(
    "湖畔爵士夜|Lakeside Jazz;春季木偶戏|Spring Puppet Show;铜管五重奏|Brass Quintet;旧城相声会|Old Town Comedy"
)
CHORES = pairs(
    "订场地|Book the hall;印海报|Print posters;买饮料|Buy drinks;借音响|Borrow speakers;写通知|Write the notice;"
    "排座位|Plan seating;请摄影|Find a photographer"
)


def _row(zh: str, en: str, value: Words) -> Say:
    """A line of a picture, in two columns."""
    return join(Say(zh, en), value, by="\t")


@cross_template(photos, level=3)
def repay_my_part_of_receipt(world: World, rng: Random) -> Task:
    """Add up two lines of a photographed receipt, and pay them back."""
    (friend,), shops = people(world, rng, 1), rng.sample(gallery.SHOPS, 3)
    receipt = gallery.plant_receipts(world, rng, shops)[0]
    (a, first), (b, second) = rng.sample(receipt.items, 2)
    instruction = wording(
        rng,
        (
            "相册里{shop}的小票是{who}付的，其中“{a}”和“{b}”是我的。用支付宝把这两样的钱还给对方",
            "{who} paid the {shop} receipt in Photos, and “{a}” and “{b}” were mine. Pay them back for those two on "
            "Alipay",
        ),
        (
            "用支付宝给{who}转账，金额是相册里{shop}小票上“{a}”加“{b}”的价钱",
            "Transfer {who} on Alipay the price of “{a}” plus “{b}” on my {shop} receipt in Photos",
        ),
        (
            "{who}在{shop}帮我带了“{a}”和“{b}”，小票我拍在相册里了。算一下，支付宝转过去",
            "{who} got me “{a}” and “{b}” at {shop}. The receipt is in Photos; add them up and send it by Alipay",
        ),
        who=friend.name,
        shop=shops[0],
        a=a,
        b=b,
    )
    moves = worked_out(wallet.send_transfer(friend, first + second), receipt.file.name)
    check = wallet.transferred(world, friend.phone, first + second, about=join(a, b, shops[0], by=" "))
    return chain(instruction, in_picture(world, receipt.file), Part(alipay, moves, check), carried=[receipt.file.name])


@cross_template(photos, level=3, split="test")
def show_ticket_into_calendar(world: World, rng: Random) -> Task:
    """Make an event from a photographed ticket, at the time when its doors open."""
    shows, days = rng.sample(CONCERTS, 3), [events.days_ahead(world, n) for n in rng.sample(range(2, 25), 3)]
    doors = rng.sample(range(17 * 60, 20 * 60, 15), 3)
    ticket, *_ = (
        plant_photo(
            world,
            "",
            shows[n],
            _row("日期", "Date", str(days[n])),
            _row("入场", "Doors open", hhmm(doors[n])),
            _row("开演", "Show starts", hhmm(doors[n] + 45)),
            look="ticket",
            days_ago=age,
        )
        for n, age in enumerate(rng.sample(range(1, 15), 3))
    )
    instruction = wording(
        rng,
        (
            "相册里有“{it}”的门票。在日历建同名日程，从入场时间开始",
            "My ticket for “{it}” is in Photos. Add a Calendar event of that name, starting when the doors open",
        ),
        (
            "把“{it}”记进日历，日期和入场时间看相册里的票",
            "Put “{it}” in Calendar, at the date and doors-open time on the ticket in Photos",
        ),
        (
            "我想一开门就到“{it}”。照相册里门票的入场时间，在日历加一条这个标题的日程",
            "I want to be at “{it}” as the doors open. Read the ticket in Photos and add that title to Calendar for "
            "then",
        ),
        it=shows[0],
    )
    check = events.event_added(shows[0], days[0], doors[0], end=ANY, note=Caption(*ticket.drawn))
    return chain(
        instruction,
        in_picture(world, ticket),
        Part(calendar, events.add_event(world, shows[0], days[0], doors[0]), check),
        carried=[ticket.name],
    )


@cross_template(photos, level=2)
def wifi_from_whiteboard(world: World, rng: Random) -> Task:
    """Join a network with the password on the newer of two photographed boards."""
    peer, title = new_network(world, rng), Say("访客 Wi-Fi", "Guest Wi-Fi")
    board, _ = (
        plant_photo(
            world,
            "",
            title,
            _row("名称", "Network", peer.name),
            _row("密码", "Password", password),
            look="whiteboard",
            days_ago=age,
        )
        for password, age in ((peer.password, rng.randint(1, 5)), (digits(rng, 8)[0], rng.randint(20, 40)))
    )
    instruction = wording(
        rng,
        (
            "按相册里最新那张“{it}”白板照片，在设置里连上网络",
            "In Settings, join the network on my latest “{it}” whiteboard in Photos",
        ),
        (
            "“{it}”换过密码，新旧白板我都拍在相册里了。用新的在设置里连上",
            "The “{it}” password changed, and I have both whiteboards in Photos. Connect in Settings with the new one",
        ),
        (
            "我要上网：相册里最近拍的“{it}”白板上有名称和密码，去设置里连一下",
            "Get me online in Settings. The name and password are on the most recent “{it}” whiteboard in Photos",
        ),
        it=title,
    )
    return chain(
        instruction,
        in_picture(world, board),
        Part(settings, worked_out(join_network(peer), board.name), network_joined(world, peer)),
        carried=[board.name],
    )


@cross_template(photos, level=3)
def my_jobs_from_whiteboard(world: World, rng: Random) -> Task:
    """Make a checklist of the jobs that a whiteboard gives to the owner."""
    title, me = rng.choice(pairs("年会分工|Party jobs;义卖分工|Charity sale jobs")), world.tr(world.owner.name)
    names, jobs = [me] * 3 + [own.name for own in people(world, rng, 3)], rng.sample(CHORES, 7)
    board, _ = (
        plant_photo(
            world,
            "",
            title,
            *rng.sample([join(*own, by="\t") for own in zip(given, names, strict=True)], 6),
            look="whiteboard",
            days_ago=age,
        )
        for given, age in ((jobs[:6], rng.randint(1, 5)), (jobs[1:], rng.randint(9, 30)))
    )
    instruction = wording(
        rng,
        (
            "看相册里最新的“{it}”白板，把我（{me}）的任务照原样列成{app}清单“{it}”，一项一条",
            "From the latest “{it}” whiteboard in Photos, copy my jobs ({me}) as written to a {app} checklist “{it}”, "
            "an item each",
        ),
        (
            "在{app}建清单“{it}”，逐条照抄相册中最近那张同名白板上分给{me}的事",
            "Make a checklist “{it}” in {app}, and copy onto it each job beside {me} on the newest whiteboard of that "
            "name in Photos",
        ),
        (
            "“{it}”重新排过了，白板拍在相册里。把现在归{me}的每件事原样记进{app}的新清单“{it}”",
            "“{it}” were reshuffled, and the whiteboard is in Photos. List what {me} has now, word for word, on a new "
            "{app} checklist “{it}”",
        ),
        it=title,
        me=me,
        app=notes.name,
    )
    moves = worked_out(memos.write_checklist(title, jobs[:3]), board.name)
    return chain(
        instruction,
        in_picture(world, board),
        Part(notes, moves, memos.checklist_written(title, jobs[:3])),
        carried=[board.name],
    )


@cross_template(messages, level=3)
def photo_asked_for_by_text(world: World, rng: Random) -> Task:
    """Send on WeChat the photo that a text describes."""
    (friend,), (shot, other) = people(world, rng, 1), gallery.plant_shots(world, rng, 2)
    texts.plant_sms(world, friend.phone, say("{it}能微信发我吗？", "Could you WeChat me {it}?", it=other.name), 50)
    texts.plant_sms(
        world, friend.phone, say("那张不要了，我要{it}", "Forget that one. I'd like {it}", it=shot.name), 12
    )
    instruction = wording(
        rng,
        (
            "{who}发短信要一张照片。按最后一条，在相册找到后用微信发过去",
            "{who} texted for a photo. Going by the last text in Messages, find it in Photos and send it on WeChat",
        ),
        (
            "看看{who}最新的短信想要哪张照片，从相册分享到对方的微信",
            "See which picture {who}'s newest text asks for, and share it from Photos to their WeChat",
        ),
        (
            "用微信给{who}发一张相册里的照片，就是对方短信里最后说的那张",
            "Send {who} one picture from Photos on WeChat: the one they settled on in Messages",
        ),
        who=friend.name,
    )
    moves = [
        *gallery.open_shot(shot),
        Tap(sharing.send),
        Tap(sharing.to_other_app),
        *chats.share_files_to(world, friend.id),
    ]
    return chain(
        instruction,
        reading(messages, texts.open_thread(friend.phone), shot.name),
        Part(photos, moves, chats.file_sent(world, friend.id, shot.file)),
        carried=[shot.name],
    )


@cross_template(wechat, level=3, split="test")
def group_photos_into_album(world: World, rng: Random) -> Task:
    """Save one member's pictures from a group chat, and make an album of them."""
    group, name = chats.pick_group(world, rng), rng.choice(gallery.ALBUM_NAMES)
    members = [row for id in group.members if (row := world.state.get(Contact, id))]
    friend, other = rng.sample(members, 2)
    stray, *wanted = (
        make_file(world, f"IMG_{n}.jpg", scene=scene)
        for n, scene in zip(digits(rng, 4, 5), rng.sample(list(SUBJECTS), 5), strict=True)
    )
    rows = [
        chats.plant_attachment(world, group.id, file, sender=other.id if file is stray else friend.id)
        for file in rng.sample([stray, *wanted], 5)
    ]
    instruction = wording(
        rng,
        (
            "把{who}刚在微信群“{group}”发的照片都存到手机，在相册里用它们建影集“{it}”",
            "Save the photos that {who} just posted in the WeChat group {group}, and make them an album “{it}” in "
            "Photos",
        ),
        (
            "在相册新建影集“{it}”，只放微信群“{group}”里{who}刚发的那几张照片",
            "Start an album “{it}” in Photos with only the pictures {who} has just sent to {group} on WeChat",
        ),
        (
            "微信群“{group}”里{who}新发的照片拍得真好，全部保存，收进相册的新影集“{it}”，别人的不要",
            "{who}'s new photos in the WeChat group {group} are lovely. Keep them all in a new Photos album “{it}”, "
            "and nobody else's",
        ),
        who=friend.name,
        group=group.name,
        it=name,
    )
    saving = chats.open_chat(world, group.id)
    for message in reversed(rows):
        if message.sender == friend.id:
            saving += [*save_from_chat(message), Press("back")]
    moves = [*gallery.choose([downloaded(file) for file in wanted]), *gallery.into_new_album(name)]
    return chain(
        instruction,
        Part(wechat, saving, AllOf(*map(file_saved, wanted))),
        Part(photos, moves, gallery.album_made(name, wanted)),
        carried=[file.name for file in wanted],
    )


@cross_template(mail, level=4)
def claim_receipts_by_mail(world: World, rng: Random) -> Task:
    """Reply with the photos of one shop's receipts and their sum, and keep them in an album."""
    (sender,), subject, shops = (
        people(world, rng, 1),
        Say("报销小票", "Receipts to claim"),
        rng.sample(gallery.SHOPS, 3),
    )
    album = Say("已报销", "Claimed")
    claimed = gallery.plant_receipts(world, rng, [shops[0], *shops])[:2]
    text, old = (
        say("这次只报{it}的小票。", "only receipts from {it} can be claimed this time.", it=shop) for shop in shops[:2]
    )
    own, total, shots = (
        corrected(world, rng, subject, sender, text, old),
        sum(it.total for it in claimed),
        [it.file for it in claimed],
    )
    instruction = wording(
        rng,
        (
            "{who}的邮件“{it}”最后说了能报哪家店。回信附上相册里那家店的所有小票，正文只写总金额就行。"
            "再把它们放进新影集“{album}”",
            "{who}'s last email under “{it}” says which shop I can claim for. Reply with all its receipts from Photos "
            "attached; the body needs only their total. Put them in a new album “{album}” too",
        ),
        (
            "回复邮件“{it}”：按更正后的要求，把相册里能报的小票都附上，正文写个合计金额就好。"
            "这些小票也收进新影集“{album}”",
            "Answer “{it}” in Mail: attach every receipt in Photos that its correction allows, and write just what "
            "they add up to. Keep those receipts in a new album “{album}”",
        ),
        (
            "该报销了。看{who}最新的邮件“{it}”，在相册把符合的小票都放进新影集“{album}”，再作为附件回过去，"
            "正文只报总额",
            "Time to claim. Read {who}'s newest “{it}” email, gather all the matching receipts in a new Photos "
            "album “{album}”, and reply with them and only the grand total",
        ),
        album=album,
        who=sender.name,
        it=subject,
    )
    names = [file.name for file in shots]
    sorting = [
        *gallery.read_through(world, "receipt", shots),
        Tap(Back(), free=True),
        *gallery.choose(shots),
        *gallery.into_new_album(album),
    ]
    body = telling(world, Money(total), sender.name, shops[0], Say("合计 总计 总额 共 小票", "total receipts"))
    return chain(
        instruction,
        in_mail(own, shops[0]),
        Part(photos, sorting, gallery.album_made(album, shots)),
        Part(
            mail,
            worked_out(replying(own, amount(total), shots), *names),
            post.replied(world, own, body, files=attached(world, *shots)),
        ),
        carried=[shops[0], *names],
    )


@cross_template(mail, level=4, split="test")
def crop_photo_for_newsletter(world: World, rng: Random) -> Task:
    """Crop the photo that an editor asks for, and reply with the copy."""
    (sender,), subject, (shot, other) = (
        people(world, rng, 1),
        Say("内刊配图", "Newsletter picture"),
        gallery.plant_shots(world, rng, 2),
    )
    text, old = (say("我们想用{it}。", "we would like to use {it}.", it=it.name) for it in (shot, other))
    own, edits = corrected(world, rng, subject, sender, text, old), Retouch(crop="square")
    instruction = wording(
        rng,
        (
            "{who}在邮件“{it}”里最后选了一张照片。在相册把它裁成正方形存为副本，回信附上副本",
            "{who} settled on a photo in the email “{it}”. Crop it square in Photos, save the copy, and reply with "
            "that attached",
        ),
        (
            "回复邮件“{it}”，附上对方最新要的照片，先在相册里裁成正方形，别的不用调",
            "Reply to “{it}” in Mail with the photo they asked for last. Crop it to a square in Photos first, with no "
            "other edits",
        ),
        (
            "内刊只收正方形的图。看{who}更正后的邮件“{it}”，用相册裁好那张照片，回信发过去",
            "The newsletter takes only square pictures. See {who}'s corrected email “{it}”, crop that photo in Photos "
            "and send it in a reply",
        ),
        who=sender.name,
        it=subject,
    )
    copy = editing.edited(shot.file, edits)
    saved = make_file(world, copy.path.replace(".jpg", "-edited.jpg"))
    return chain(
        instruction,
        in_mail(own, shot.name),
        Part(photos, [*gallery.open_shot(shot), *gallery.retouch(edits)], gallery.copy_saved(shot.file, edits)),
        Part(
            mail,
            replying(own, enclosed=[saved]),
            reply_holds(world, own, "the cropped photo", lambda file: file.text == copy.text),
        ),
        carried=[shot.name],
    )


@cross_template(photos, level=3)
def shared_photo_by_mail(world: World, rng: Random) -> Task:
    """Email a picture that someone shared in Photos, and that is not in the library."""
    (friend, reader), scenes, subject = (
        people(world, rng, 2),
        rng.sample(list(SUBJECTS), 3),
        Say("看这张", "Look at this one"),
    )
    wanted, *_ = batch = [
        make_file(world, f"IMG_{n}.jpg", scene=scene) for n, scene in zip(digits(rng, 4, 3), scenes, strict=True)
    ]
    for file in rng.sample(batch, 3):
        world.state.add(Shared(person=friend.name, file=attach(world, file), day=world.now.date(), received=True))
    instruction = wording(
        rng,
        (
            "{who}今天在相册里分享给我几张照片。把{thing}那张用邮件发给{to}，主题“{it}”",
            "{who} shared some pictures with me in Photos today. Email the {thing} one to {to}, with the subject "
            "“{it}”",
        ),
        (
            "给{to}写封邮件，主题“{it}”，附上{who}在相册“分享”里发来的{thing}照片",
            "Write to {to} in Mail with the subject “{it}”, attaching the {thing} photo that {who} sent under Sharing "
            "in Photos",
        ),
        (
            "{to}不用相册，看不到{who}在里面分享的{thing}照片。用邮件发过去，主题写“{it}”",
            "{to} doesn't use Photos, so can't see the {thing} picture {who} shared there. Send it by Mail, titled "
            "“{it}”",
        ),
        who=friend.name,
        to=reader.name,
        thing=SUBJECTS[scenes[0]],
        it=subject,
    )
    moves = [
        Tap(photo_tabs.open("sharing")),
        Tap(Go(sharing.conversation, friend.name)),
        Tap(Go(sharing.shared_photo, attach(world, wanted))),
        Tap(sharing.keep_photo),
    ]
    kept, to = make_file(world, f"{sharing.SAVED_IN}/{wanted.name}"), [party(reader)]
    return chain(
        instruction,
        Part(photos, moves, Saw(wanted.name, app=photos), copies(*batch)),
        Part(
            mail,
            post.write(to, subject, files=[kept]),
            post.sent(to, subject, covering(world), files=attached(world, wanted)),
        ),
        carried=[wanted.name],
    )


@cross_template(photos, level=2)
def bookmark_weather_where_photo_was_taken(world: World, rng: Random) -> Task:
    """Find a photo's city, and bookmark its forecast."""
    scene, city = rng.choice(list(SUBJECTS)), rng.randrange(1, len(CITIES))
    photo = plant_photo(world, scene, place=CITIES[city], days_ago=rng.randint(2, 20))
    plant_photo(
        world, scene, place=rng.choice([own for own in CITIES if own != CITIES[city]]), days_ago=rng.randint(30, 60)
    )
    url, folder = at.weather_at(city), Say("出行", "Travel")
    world.state.delete(*world.state.all(Bookmark, url=url))
    instruction = wording(
        rng,
        (
            "相册里最近那张{it}照片是在哪个城市拍的？在浏览器把观云天气上该城市的页面加入书签文件夹“{folder}”",
            "Find the city of my latest {it} picture in Photos, and bookmark its Skycast page in Browser, in the "
            "folder “{folder}”",
        ),
        (
            "我想再去上次拍{it}的城市。在相册查到地点，把它在 skycast.example 的预报存进浏览器“{folder}”书签",
            "I'm going back to where I last photographed the {it}. Get the city from Photos, and save its "
            "skycast.example forecast to Browser's “{folder}” bookmarks",
        ),
        (
            "在浏览器的“{folder}”书签里加一个观云天气的城市页面，城市是相册中最新{it}照片的拍摄地",
            "Add a Skycast city page to “{folder}” in Browser's bookmarks: the city where the newest {it} photo in "
            "Photos was taken",
        ),
        it=SUBJECTS[scene],
        folder=folder,
    )
    return chain(
        instruction,
        reading(photos, [*gallery.find(SUBJECTS[scene]), gallery.look_at(photo), Tap(viewing.info)], CITIES[city]),
        Part(
            browser,
            [*pages.find_page(url), *pages.add_bookmark(world.tr(folder))],
            pages.bookmarked(url, world.tr(folder)),
        ),
        carried=[CITIES[city]],
    )


@cross_template(photos, level=3)
def manual_for_photographed_label(world: World, rng: Random) -> Task:
    """Read a model from its label, download its manual and file it."""
    kinds = rng.sample(range(len(web.APPLIANCES)), 3)
    models = [web.MODELS[4 * kind + rng.randrange(4)] for kind in kinds]
    label, *_ = (
        plant_photo(
            world,
            "",
            Say("保修凭证", "WARRANTY SLIP"),
            web.APPLIANCES[kind],
            _row("型号", "Model", model),
            _row("序列号", "Serial", digits(rng, 7)[0]),
            look="receipt",
            days_ago=age,
        )
        for kind, model, age in zip(kinds, models, rng.sample(range(1, 30), 3), strict=True)
    )
    manual, downloading = pages.download(world, models[0])
    folder = world.tr(Say("说明书", "Manuals"))
    instruction = wording(
        rng,
        (
            "{it}的型号在相册小票里的保修凭证上。用浏览器到 manuals.example 下载它最新的用户手册，再用文件应用移到 "
            "Documents/Home 下的新文件夹“{folder}”",
            "My {it}'s model is on a warranty slip among the receipts in Photos. Download its latest user manual from "
            "manuals.example in Browser, and move it with Files to a new folder “{folder}” in Documents/Home",
        ),
        (
            "在文件应用建 Documents/Home/{folder}，放入我家{it}现行的用户手册。手册用浏览器从说明书库下载，"
            "型号看相册里拍的保修凭证",
            "Make Documents/Home/{folder} in Files for the current user manual of my {it}. Get that from the Manuals "
            "site in Browser; I photographed the warranty slip with the model, so see Photos",
        ),
        (
            "先在相册找{it}保修凭证上的型号，再用浏览器下载该型号最新版用户手册，最后在文件应用里收进新文件夹 "
            "Documents/Home/{folder}",
            "Find the model on my {it}'s warranty slip in Photos, download its newest user manual in Browser, then "
            "put that in a new folder Documents/Home/{folder} with Files",
        ),
        it=web.APPLIANCES[kinds[0]],
        folder=folder,
    )
    moves = [*storage.open_folder("Download"), *storage.menu_of(manual.path), *storage.put_in("Documents/Home", folder)]
    return chain(
        instruction,
        in_picture(world, label),
        Part(browser, downloading, Saw(manual.name, app=browser), [Allow(File, path=manual.path, text=manual.text)]),
        Part(files, moves, file_saved(manual, f"Documents/Home/{folder}/{manual.name}")),
        carried=[label.name, manual.name],
    )
