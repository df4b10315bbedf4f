"""Fictional courses, coaches, plans and live classes. Each topic comes at three levels."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, join, pairs
from phoneworld.phone import cached_property


class Discipline(NamedTuple):
    name: Say
    picture: str
    color: str
    kcal_a_minute: int
    topics: tuple[Say, ...]
    exercises: tuple[Say, ...]


class Course(NamedTuple):
    id: int
    name: Say
    topic: Say
    discipline: Discipline
    level: int
    minutes: int
    kcal: int
    coach: Say
    learners: int
    equipment: bool
    exercises: tuple[tuple[Say, int], ...]
    """Each with its repetitions."""


class Sport(NamedTuple):
    name: Say
    icon: str
    kcal_a_km: int


class Plan(NamedTuple):
    name: Say
    discipline: int
    level: int
    weeks: int


class LiveClass(NamedTuple):
    id: int
    name: Say
    discipline: Discipline
    coach: Say
    days_ahead: int
    minute: int
    places: int


DISCIPLINES = (
    Discipline(
        Say("燃脂", "Fat burn"),
        "🔥",
        "#e8663d",
        9,
        pairs("全身燃脂|Full Burn;间歇冲刺|Interval Sprint;跳绳燃脂|Rope Burn;搏击操|Cardio Boxing"),
        pairs("开合跳|Jumping jacks;高抬腿|High knees;波比跳|Burpees;登山跑|Mountain climbers;滑雪跳|Skater hops"),
    ),
    Discipline(
        Say("力量", "Strength"),
        "🏋️",
        "#4a5a8a",
        7,
        pairs("胸肩塑形|Chest Shaper;臀腿训练|Leg Builder;背部强化|Strong Back;手臂线条|Toned Arms"),
        pairs("深蹲|Squats;俯卧撑|Push-ups;箭步蹲|Lunges;臀桥|Glute bridges;俯身划船|Bent rows"),
    ),
    Discipline(
        Say("核心", "Core"),
        "🤸",
        "#2a8f8a",
        6,
        pairs("腹肌雕刻|Ab Sculpt;腰腹收紧|Waist Trim;平板挑战|Plank Challenge;普拉提|Pilates"),
        pairs("卷腹|Crunches;仰卧抬腿|Leg raises;俄式转体|Twists;死虫式|Dead bugs;侧桥|Side bridges"),
    ),
    Discipline(
        Say("瑜伽", "Yoga"),
        "🧘",
        "#8a68b8",
        4,
        pairs("晨间唤醒|Morning Wake-up;睡前放松|Bedtime Calm;流瑜伽|Vinyasa Flow;开肩美背|Open Shoulders"),
        pairs("猫牛式|Cat and cow;下犬式|Downward dog;战士式|Warrior;树式|Tree pose;婴儿式|Child's pose"),
    ),
    Discipline(
        Say("拉伸", "Stretch"),
        "🙆",
        "#3f8fc9",
        3,
        pairs("跑后拉伸|After a Run;肩颈舒缓|Neck Relief;久坐恢复|Desk Break;全身柔韧|Full Flexibility"),
        pairs("颈部绕环|Neck rolls;体前屈|Forward folds;小腿拉伸|Calf stretches;扩胸|Chest openers;侧弯|Side bends"),
    ),
)
LEVELS = pairs("入门|Beginner;进阶|Intermediate;强化|Advanced")
COURSES_EACH = 4 * len(LEVELS)
COURSES = len(DISCIPLINES) * COURSES_EACH
COACHES = pairs("阿岚|Lan;大川|Chuan;米粒|Millie;老柯|Ke;小鹿|Fawn;青禾|Qinghe;石头|Rocky;悠悠|Yoyo")
SPORTS = {
    "run": Sport(Say("跑步", "Running"), "run", 62),
    "walk": Sport(Say("行走", "Walking"), "walk", 40),
    "ride": Sport(Say("骑行", "Cycling"), "bike", 24),
    "hike": Sport(Say("徒步", "Hiking"), "hiking", 55),
}
PLANS = tuple(
    Plan(join(aim, LEVELS[level], by=Say("·", ": ")), discipline, level, 3 + level)
    for discipline, aim in enumerate(pairs("轻盈减脂|Get Lean;增肌塑形|Build Muscle;马甲线|Flat Abs;身心平衡|Balance"))
    for level in (0, 1)
)
FEELINGS = {
    "easy": Say("很轻松", "Easy"),
    "right": Say("刚刚好", "Just right"),
    "hard": Say("有点累", "Tiring"),
    "spent": Say("非常累", "Exhausting"),
}
NICKNAMES = pairs("晨跑的猫|Dawn Cat;慢慢变强|Slowly Stronger;追风少年|Wind Chaser;每天一点点|Bit by Bit")
REMINDER_TIMES = (390, 420, 450, 720, 1080, 1140, 1200, 1260)


class Library:
    """A course is drawn when it is first needed."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._courses: dict[int, Course] = {}

    def course(self, id: int) -> Course:
        if id not in self._courses:
            rng, discipline = Random(f"{self.seed}:keep:{id}"), DISCIPLINES[id // COURSES_EACH]
            place, level = divmod(id % COURSES_EACH, len(LEVELS))
            topic, minutes = discipline.topics[place], rng.randint(8, 24) + 7 * level
            self._courses[id] = Course(
                id,
                join(topic, LEVELS[level], by=Say("·", ": ")),
                topic,
                discipline,
                level,
                minutes,
                minutes * (discipline.kcal_a_minute + level) + rng.randint(-9, 9),
                rng.choice(COACHES),
                rng.randint(12_000, 900_000),
                rng.random() < 0.35,
                tuple((name, rng.randint(8, 20) + 5 * level) for name in rng.sample(discipline.exercises, 4)),
            )
        return self._courses[id]

    @cached_property
    def order(self) -> list[int]:
        return Random(f"{self.seed}:keep order").sample(range(COURSES), COURSES)

    @cached_property
    def courses(self) -> list[Course]:
        return [*map(self.course, self.order)]

    def courses_of(self, plan: Plan) -> list[Course]:
        first = plan.discipline * COURSES_EACH
        return [*map(self.course, range(first + plan.level, first + COURSES_EACH, len(LEVELS)))]

    @cached_property
    def live(self) -> list[LiveClass]:
        """Each topic is taught twice, on different days, and one of the two is full."""
        rng = Random(f"{self.seed}:keep live")
        drafts = [
            (day, rng.randrange(1080, 1290, 15), topic, discipline, rng.choice(COACHES), places)
            for discipline in rng.sample(DISCIPLINES, 4)
            for topic in [rng.choice(discipline.topics)]
            for day, places in zip(rng.sample(range(1, 6), 2), (0, rng.randint(2, 30)), strict=True)
        ]
        return [
            LiveClass(id, topic, discipline, coach, day, minute, places)
            for id, (day, minute, topic, discipline, coach, places) in enumerate(sorted(drafts))
        ]
