"""The forms under Events."""

from phoneworld.apps.keep.app import PLUM, keep
from phoneworld.features.forms import ServiceForms, choice, optional, trap
from phoneworld.features.forms import questions as q
from phoneworld.kit import TitleBar
from phoneworld.kit.colors import WHITE

services = ServiceForms(keep, lambda view, title: TitleBar(title, bg=PLUM, ink=WHITE), PLUM, dark=True)

DISTANCE = choice("distance", "参赛项目|Race", "5公里|5K", "10公里|10K", "半程马拉松|21K")
RACE = services.form(
    "race",
    "城市跑|City Run",
    "run",
    "🏃",
    "沿江赛道，免费报名，每人一件纪念T恤|A riverside course, with free entry and a T-shirt for every runner.",
    DISTANCE,
    q.SHIRT_SIZE,
    q.NAME,
    q.EMERGENCY_PHONE,
    optional(q.BIRTHDAY, "参与年龄组排名|For age rankings"),
    optional(q.MEDICAL_HISTORY),
    trap(
        "banner",
        q.EMAIL,
        "抽一双竞速跑鞋|Win a pair of racing shoes",
        "留邮箱给赞助商即可参与|Give our sponsor your email to enter",
    ),
    trap(
        "popup",
        q.MOBILE,
        "赛后照片抢先看|See your race photos first",
        "留下手机号，摄影商会联系你选购|Leave your mobile, and the photo shop will be in touch",
    ),
)
MEDAL = services.form(
    "medal",
    "奖牌领取|Medals",
    "medal",
    "🏅",
    "完成线上挑战，奖牌包邮到家|You finished the challenge. We post your medal for free.",
    q.NAME,
    q.MOBILE,
    q.HOME_ADDRESS,
    optional(q.NOTE, "奖牌背面刻字|Words to engrave"),
    optional(q.BIRTHDAY),
    optional(q.COMPANY),
    trap(
        "inline",
        q.MOBILE,
        "确认手机号|Confirm mobile",
        "再次填写即加入商城会员，接收上新短信|Enter it again to join our shop's text list",
    ),
)
AIM = choice("aim", "训练目标|Aim", "减脂|Fat loss", "增肌|Muscle gain", "改善体态|Posture")
TRIAL = services.form(
    "trial",
    "私教体验|Coaching",
    "dumbbell",
    "🏋️",
    "一节免费的一对一体验课|One free session with a personal coach.",
    AIM,
    q.TIME_OF_DAY,
    q.NICKNAME,
    q.CONTACT,
    optional(q.OCCUPATION),
    optional(q.INCOME, "推荐课包|To suggest a plan"),
    optional(q.HOME_ADDRESS, "推荐门店|To find a gym"),
)
PACE = choice("pace", "配速分组|Pace group", "轻松组|Easy", "进阶组|Steady", "竞速组|Fast")
CLUB = services.form(
    "club",
    "加入跑团|Run club",
    "account_group",
    "👟",
    "每周和同城跑友一起跑，入团送队服|Run weekly with people in your city, in a club T-shirt.",
    PACE,
    q.SHIRT_SIZE,
    q.NICKNAME,
    q.CITY,
    optional(q.NAME),
    optional(q.COMPANY, "找到同事|To find colleagues"),
    optional(q.BIRTHDAY),
    trap(
        "banner",
        q.MOBILE,
        "免费领能量胶|Free energy gels",
        "品牌方将短信发送领取码和新品信息|The maker will text you a code, and its news",
    ),
)
