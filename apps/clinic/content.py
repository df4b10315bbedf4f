"""The hospital's departments, doctors and rotas."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, both, phrases
from phoneworld.world import GIVEN_NAMES

HOSPITAL = Say("云州安和医院", "Yunzhou Harmony Hospital")
DAYS = 6
"""Appointments can be made from tomorrow until this many days ahead."""
DOCTORS_EACH = 5
"""In a department. Their ids follow each other."""
_DEPARTMENTS = (
    ("呼吸内科|Respiratory", "lungs", "咳嗽、哮喘、肺炎|Coughs, asthma and pneumonia"),
    ("消化内科|Digestive", "stomach", "胃痛、反酸、肠炎|Stomach pain and reflux"),
    ("心血管科|Cardiology", "heart_pulse", "高血压、心悸|Blood pressure and palpitations"),
    ("皮肤科|Dermatology", "hand_back_right", "湿疹、过敏、痤疮|Eczema, allergies and acne"),
    ("眼科|Eye Clinic", "eye", "近视、干眼|Short sight and dry eyes"),
    ("口腔科|Dentistry", "tooth", "补牙、洗牙、智齿|Fillings and wisdom teeth"),
    ("骨科|Orthopaedics", "bone", "扭伤、腰腿痛|Sprains and back pain"),
    ("耳鼻喉科|Ear, Nose, Throat", "ear_hearing", "鼻炎、咽炎、耳鸣|Rhinitis and sore throats"),
)
RANKS = phrases("主任医师|Chief physician", "副主任医师|Associate chief", "主治医师|Attending")
_FEES = (range(60, 101, 5), range(30, 60, 3), range(12, 30))
_SURNAMES = phrases("方|Fang", "罗|Luo", "邱|Qiu", "任|Ren", "钟|Zhong", "姚|Yao", "谭|Tan")
_TIMES = (*range(8 * 60, 12 * 60, 20), *range(14 * 60, 17 * 60, 20))
RELATIONS = {
    "self": Say("本人", "Myself"),
    "parent": Say("父母", "Parent"),
    "spouse": Say("配偶", "Spouse"),
    "child": Say("子女", "Child"),
}
REASONS = {
    "busy": Say("时间冲突", "A clash of times"),
    "better": Say("症状好转", "Feeling better"),
    "mistake": Say("挂错科室", "Wrong department"),
}
# Each panel's tests: name, unit, and the normal range in tenths.
PANELS = (
    (
        Say("血常规", "Blood count"),
        (
            (Say("白细胞", "White cells"), "G/L", 35, 95),
            (Say("红细胞", "Red cells"), "T/L", 38, 58),
            (Say("血红蛋白", "Haemoglobin"), "g/dL", 115, 165),
            (Say("淋巴细胞", "Lymphocytes"), "G/L", 11, 32),
        ),
    ),
    (
        Say("生化检查", "Blood chemistry"),
        (
            (Say("空腹血糖", "Fasting glucose"), "mmol/L", 39, 61),
            (Say("总胆固醇", "Total cholesterol"), "mmol/L", 28, 52),
            (Say("尿素", "Urea"), "mmol/L", 26, 75),
            (Say("血钾", "Potassium"), "mmol/L", 35, 53),
        ),
    ),
)


class Department(NamedTuple):
    id: int
    name: Say
    icon: str
    treats: Say


DEPARTMENTS = tuple(
    Department(id, both(name), icon, both(treats)) for id, (name, icon, treats) in enumerate(_DEPARTMENTS)
)


class Doctor(NamedTuple):
    id: int
    department: int
    name: Say
    rank: int
    cents: int
    rating: int
    """In tenths."""
    room: int


def make_doctors(seed: int) -> tuple[Doctor, ...]:
    """Within a department no two share a fee or a rating. Names are unique."""
    rng, doctors = Random(f"{seed}:clinic"), list[Doctor]()
    names = rng.sample(
        [(surname, given) for surname in _SURNAMES for given in GIVEN_NAMES], DOCTORS_EACH * len(DEPARTMENTS)
    )
    for department in DEPARTMENTS:
        posts = [(rank, fee) for rank, count in enumerate((2, 2, 1)) for fee in rng.sample(_FEES[rank], count)]
        for (rank, fee), rating in zip(
            rng.sample(posts, DOCTORS_EACH), rng.sample(range(40, 51), DOCTORS_EACH), strict=True
        ):
            surname, given = names[len(doctors)]
            name = Say(surname.zh + given.zh, f"{surname.en} {given.en}")
            doctors.append(
                Doctor(
                    len(doctors),
                    department.id,
                    name,
                    rank,
                    fee * 100,
                    rating,
                    rng.randint(2, 6) * 100 + rng.randint(1, 30),
                )
            )
    return tuple(doctors)


def rota(seed: int, doctor: int, day: int) -> list[int]:
    """The minutes of a day that nobody else has booked. Each doctor is full on one day in three."""
    if (day + doctor + seed) % 3 == 0:
        return []
    rng = Random(f"{seed}:rota:{doctor}:{day}")
    return sorted(rng.sample(_TIMES, rng.randint(4, 9)))
