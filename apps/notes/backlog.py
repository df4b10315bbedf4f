"""The jottings that have piled up among the notes."""

from datetime import timedelta

from phoneworld.apps.notes.app import Memo, notes
from phoneworld.language import both
from phoneworld.phone import World, fills

JOTTINGS = [
    (both(title), both(body))
    for title, body in (
        (
            "想看但一直没时间看的电影和纪录片|Films that I keep meaning to watch",
            "海边的那部，还有讲候鸟的。|The seaside one.",
        ),
        (
            "搬家前要问房东的几件事情汇总|Things to ask the landlord before moving",
            "押金怎么退，宽带能否迁。|The deposit.",
        ),
        (
            "给爸妈挑生日礼物的一些备选|Birthday present ideas for Mum and Dad",
            "按摩枕，或者一起出去玩。|A day out, perhaps.",
        ),
        (
            "年度体检之后医生叮嘱的注意事项|What the doctor said after my check-up",
            "少熬夜，多喝水。|More sleep and water.",
        ),
        (
            "阳台改造的预算和材料|Balcony makeover: budget and materials",
            "防腐木地板，两盏壁灯。|Decking and two lamps.",
        ),
        ("吉他和弦|Guitar chords", "先练大横按。|Barre chords first."),
        ("梦|A dream", "坐火车穿过一片向日葵。|A train through sunflowers."),
        (
            "手冲咖啡的水温和研磨度记录|Pour-over temperatures and grind sizes",
            "浅烘用高温，磨细一点。|Hotter for light roasts.",
        ),
        ("播客里听到的好句子|Good lines heard on podcasts", "慢一点，也是在前进。|Slowly is still forwards."),
        ("下次理发要跟理发师说的|What to tell the barber next time", "两边别推太短。|Not so short at the sides."),
        ("游泳课要点|Swimming lesson tips", "换气时别抬头。|Keep your head low to breathe."),
        ("老家亲戚的称呼|What to call each relative", "外婆的妹妹叫姨婆。|Gran's sister is Great-aunt."),
    )
]


@notes.backlog
@fills("notes")
def add_jottings(world: World) -> None:
    rng, tr, now = world.random("notes backlog"), world.tr, world.now
    for place, (title, body) in enumerate(rng.sample(JOTTINGS, 10)):
        edited = now - timedelta(minutes=rng.randint(5, 300 if place > 6 else 20_000))
        world.state.add(Memo(title=tr(title), body=tr(body), pinned=place < 4, edited=edited))
