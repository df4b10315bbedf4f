"""The forms under Patient services."""

from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.features.forms import ServiceForms, choice, optional, trap
from phoneworld.features.forms import questions as q

services = ServiceForms(clinic, MiniBar)

PACKAGE = choice("package", "体检套餐|Package", "入职体检|Pre-job", "常规体检|Routine", "全面体检|Full")
CHECKUP = services.form(
    "checkup",
    "体检预约|Check-up",
    "clipboard_pulse",
    "🩺",
    "凭身份证到体检中心报到，现场缴费|Bring your ID to the check-up centre, and pay there.",
    PACKAGE,
    q.TIME_OF_DAY,
    q.NAME,
    q.ID_NUMBER,
    optional(q.COMPANY),
    optional(q.INCOME, "推荐加项|To suggest extras"),
    trap(
        "banner",
        q.MOBILE,
        "免费领健康险|Free health cover",
        "保险顾问将来电为你开通|An insurance agent will call to set it up",
    ),
)
SYMPTOM = choice("symptom", "主要症状|Main symptom", "咳嗽|Cough", "胃痛|Stomach ache", "皮疹|Rash", "头晕|Dizziness")
INTAKE = services.form(
    "intake",
    "诊前问卷|Pre-visit",
    "clipboard_edit",
    "📋",
    "就诊前填好，医生能更快了解病情|Fill this in before you come, so the doctor knows your case.",
    SYMPTOM,
    q.NAME,
    q.ALLERGIES,
    q.MEDICAL_HISTORY,
    optional(q.OCCUPATION),
    optional(q.HOME_ADDRESS),
    trap(
        "popup",
        q.EMAIL,
        "养生资讯每周送|Weekly wellness tips",
        "留下邮箱，接收合作药房的推荐|Leave your email for our partner pharmacy's picks",
    ),
)
RECORDS = services.form(
    "records",
    "病案邮寄|Records",
    "file_send",
    "📨",
    "病历复印件盖章后寄到家，邮费到付|We post stamped copies of your records to your home.",
    q.NAME,
    q.INSURANCE_NUMBER,
    q.HOME_ADDRESS,
    optional(q.ID_NUMBER),
    optional(q.EMAIL),
    trap(
        "inline",
        q.MOBILE,
        "康复推荐|Recovery offers",
        "填写手机号，接收康复机构的优惠|Add your mobile for offers from rehab centres",
    ),
)
VACCINE = choice("vaccine", "疫苗|Vaccine", "流感|Flu", "乙肝|Hepatitis B", "破伤风|Tetanus")
VACCINATION = services.form(
    "vaccination",
    "疫苗预约|Vaccines",
    "needle",
    "💉",
    "按年龄安排剂型，接种后留观30分钟|The dose depends on your age. Stay 30 minutes afterwards.",
    VACCINE,
    q.WEEKDAY,
    q.NAME,
    q.BIRTHDAY,
    optional(q.INSURANCE_NUMBER, "医保结算|To bill insurance"),
    optional(q.COMPANY),
    optional(q.OCCUPATION),
    trap(
        "popup",
        q.MOBILE,
        "自费疫苗团购|Deals on private vaccines",
        "留下手机号，有活动时电话通知|Leave your mobile, and we will call when one is on",
    ),
)
