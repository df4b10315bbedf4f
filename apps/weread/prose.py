"""The books' text. Sentences join parts from lists whose lengths share no factor, so none comes twice in a book."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from phoneworld.language import Say, pairs, say

LENGTH = 40
"""Sentences in a chapter. A place in a book is a sentence's number, counted from the book's start."""

PEOPLE = pairs(
    "阿禾|Ahe;老纪|Old Ji;素宁|Suning;小满|Xiaoman;秦先生|Mr Qin;杜嫂|Mrs Du;青岩|Qingyan;闻笛|Wendi;连生|Liansheng"
)
HEADINGS = pairs(
    "初到|Arrival;涨水|High Water;借宿|A Borrowed Room;集市|Market Day;停电|The Blackout;远客|A Far Guest;"
    "误会|Crossed Wires;夜航|Night Crossing;霜降|First Frost;旧债|Old Debts;空屋|The Empty House;回音|An Echo;"
    "岔路|The Fork;晴日|Clear Skies;守夜|The Vigil;散席|After the Feast"
)
KEEPSAKES = pairs(
    "铜钥匙|brass key;怀表|pocket watch;地契|land deed;银簪|silver hairpin;罗盘|compass;口琴|harmonica;印章|jade seal;"
    "望远镜|spyglass;日记本|diary;指环|wedding ring;药方|prescription;航海图|sea chart"
)
HIDEOUTS = pairs(
    "米缸|rice jar;钟楼|clock tower;枯井|dry well;鸽棚|dovecote;琴盒|violin case;烟囱|chimney;蜂箱|beehive;"
    "地窖|cellar;枕头|pillow;花盆|flowerpot;鱼篓|fish basket;磨坊|mill"
)
HOARDS = pairs(
    "邮票|stamps;纽扣|buttons;贝壳|seashells;棋子|chess pieces;铜钉|rivets;松果|pine cones;鱼钩|fishhooks;徽章|badges;"
    "顶针|thimbles;弹珠|marbles;羽毛|feathers;莲子|lotus seeds"
)
_WHEN = pairs(
    "天还没亮|Before dawn;雨停以后|When the rain stopped;那天傍晚|That evening;吃过午饭|After lunch;"
    "第二天一早|Early next day;客人走后|Once the guests had left;犹豫了很久|After long thought;"
    "趁着没人|With nobody about;快到半夜|Near midnight;船靠岸时|As the boat came in;入秋那天|As autumn began;"
    "听见敲门声|At the knock;像往常一样|As usual;临走之前|Before leaving;过了几日|Some days later;"
    "不知为什么|For some reason;灯亮起来时|As the lamps came on"
)
_DEEDS = pairs(
    "把窗户推开了一条缝|eased the window open;沿着河堤走了很远|walked far along the dyke;"
    "重新生起了炉子|lit the stove again;把那封信又读了一遍|read the letter once more;"
    "在门槛上坐了下来|sat down on the doorstep;补好了漏雨的屋檐|mended the leaking eaves;"
    "去码头打听消息|went to the quay for news;给每个人倒了一碗茶|poured tea for everyone;"
    "换上了那件旧蓝衫|put on the old blue coat;在账本上添了一笔|added a line to the accounts;"
    "把院子扫了两遍|swept the yard twice;哼起一支家乡的小调|hummed a tune from home;"
    "收起了晾着的被单|took in the sheets;绕到后巷看了看|tried the back lane;对着镜子练习道歉|rehearsed an apology;"
    "把行李捆了又拆|packed and then unpacked;买回半篮青梅|bought some green plums;站在桥头等人|waited at the bridge;"
    "擦掉了墙上的粉笔字|wiped the chalk off the wall"
)
_WHERE = pairs(
    "河对岸|Across the river;巷子尽头|At the end of the lane;山脚下|Below the hill;车站外面|Outside the station;"
    "渡口那边|By the ferry;老街上|On the old street;学堂背后|Behind the school;城墙根下|Under the town wall;"
    "远处的田里|Out in the fields;茶馆门前|Before the teahouse;竹林深处|Deep in the bamboo"
)
_SIGHTS = pairs(
    "雾一点一点散开了|the mist thinned little by little;有人在慢慢地拉胡琴|someone was playing a slow fiddle;"
    "几只麻雀忽然飞起|a few sparrows burst upward;风里带着柴火的气味|the wind smelled of woodsmoke;"
    "一条黄狗叫了两声|a yellow dog barked twice;积水映着灰白的天|puddles held the pale sky;"
    "孩子们还在追一只风筝|children were still chasing a kite;落叶铺了厚厚一层|the leaves lay thick;"
    "传来卖豆腐的吆喝|a tofu seller was calling;影子被拉得很长|the shadows grew long;"
    "安静得能听见虫鸣|only the crickets could be heard;一盏灯忽明忽暗|a lantern flickered;"
    "野花开得不管不顾|wild flowers ran riot"
)
_LINES = pairs(
    "再等一天吧|Let us wait one more day;这事不能怪你|It was not your fault;"
    "我记得不是这样|That is not how I remember it;路比想的要远|The road is longer than we thought;"
    "总会有人回来的|Somebody will come back;先把饭吃了|Eat your supper first;别告诉旁人|Tell no one else;"
    "明年就好了|Next year will be better;我从没后悔过|I have never been sorry;怕是要变天了|The weather is turning;"
    "你来得正好|You are just in time;账不是这么算的|That is no way to reckon it;"
    "门一直给你留着|The door is always open to you"
)
_MANNERS = pairs(
    "低声说|said softly;笑着说|said with a smile;头也不抬地说|said without looking up;叹了口气说|sighed;"
    "想了想才说|said at last;认真地说|said gravely;自言自语|muttered;隔着门说|called through the door"
)
_THEMES = pairs("等待|Waiting;记忆|Memory;故乡|Home;沉默|Silence;勇气|Courage;告别|Parting;时间|Time")
_MORALS = pairs(
    "是一条越走越窄的小路|is a path that narrows as you go;从来不肯替人作答|never answers on your behalf;"
    "要到很久以后才显出分量|shows its weight only much later;像衣袋里一粒没化的糖|is a sweet forgotten in a pocket;"
    "只对慢下来的人开口|speaks only to those who slow down;是夜里替人留着的灯|is a lamp left on for someone;"
    "比河水更懂得绕路|knows more detours than a river;总在转身时才被看清|is clearest as you turn away"
)
_KINDS = (
    (14, "{a}，{who}{b}。", "{a}, {who} {b}.", _WHEN, _DEEDS),
    (10, "{a}，{b}。", "{a}, {b}.", _WHERE, _SIGHTS),
    (8, "“{a}，”{who}{b}。", "“{a},” {who} {b}.", _LINES, _MANNERS),
    (4, "{a}{b}。", "{a} {b}.", _THEMES, _MORALS),
)


class Chapter(NamedTuple):
    """Its facts are told once in the book. Another chapter mentions the same things, and tells nothing true of them."""

    sentences: tuple[Say, ...]
    paragraphs: tuple[int, ...]  # their lengths
    maxims: tuple[int, ...]  # places in the book, as are `hidden_at` and `counted_at`
    keepsake: Say
    hideout: Say
    hidden_at: int
    hoard: Say
    amount: int
    counted_at: int


class _Plot(NamedTuple):
    cast: list[Say]
    parts: list[tuple[list[Say], list[Say]]]
    keepsakes: list[Say]
    hideouts: list[Say]
    hoards: list[Say]
    amounts: list[int]


@lru_cache(maxsize=32)
def _plot(stream: str) -> _Plot:
    rng = Random(stream)

    def mixed(words: tuple[Say, ...]) -> list[Say]:
        return rng.sample(words, len(words))

    parts = [(mixed(first), mixed(second)) for *_, first, second in _KINDS]
    amounts = rng.sample(range(23, 480), 2 * len(HOARDS))
    return _Plot(rng.sample(PEOPLE, 4), parts, mixed(KEEPSAKES), mixed(HIDEOUTS), mixed(HOARDS), amounts)


def cast(stream: str) -> list[Say]:
    return _plot(stream).cast


@lru_cache(maxsize=128)
def write_chapter(stream: str, number: int) -> Chapter:
    plot, rng, other = _plot(stream), Random(f"{stream}:{number}"), number ^ 1
    made = [
        say(zh, en, a=first[n % len(first)], b=second[n % len(second)], who=rng.choice(plot.cast))
        for (count, zh, en, _, _), (first, second) in zip(_KINDS, plot.parts, strict=True)
        for n in range(number * count, (number + 1) * count)
    ]
    maxims, who = made[-4:], rng.choice(plot.cast)
    keepsake, hideout, hoard, amount = (
        plot.keepsakes[number],
        plot.hideouts[number],
        plot.hoards[number],
        plot.amounts[number],
    )
    hidden = say(
        "{who}把{it}藏进了{place}里。", "{who} hid the {it} in the {place}.", who=who, it=keepsake, place=hideout
    )
    counted = say(
        "{who}亲手数过，{it}一共{n}枚。", "{who} counted the {it} and found {n}.", who=who, it=hoard, n=amount
    )
    made += [
        hidden,
        counted,
        say(
            "有人去{place}里找{it}，却空手而回。",
            "Someone searched the {place} for the {it} in vain.",
            it=plot.keepsakes[other],
            place=hideout,
        ),
        say(
            "传言说{it}有{n}枚，那只是瞎猜。",
            "Gossip put the {it} at {n}, a wild guess.",
            it=plot.hoards[other],
            n=plot.amounts[-1 - other],
        ),
    ]
    rng.shuffle(made)
    lengths = [2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5]
    rng.shuffle(lengths)

    def place(sentence: Say) -> int:
        return number * LENGTH + made.index(sentence)

    return Chapter(
        tuple(made),
        tuple(lengths),
        tuple(sorted(map(place, maxims))),
        keepsake,
        hideout,
        place(hidden),
        hoard,
        amount,
        place(counted),
    )
