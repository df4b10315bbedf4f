"""Word lists, and the callers who are not contacts. All are fictional."""

from random import Random

from phoneworld.language import Say, pairs, phrases

SPAM_KINDS = pairs("广告推销|Sales;贷款理财|Loans;房产中介|Estate agent;疑似诈骗|Likely fraud")
CONDITIONS = pairs("始终转接|Always forward;占线时|When busy;无人接听时|When unanswered;无法接通时|When unreachable")
GREETINGS = pairs("标准|Standard;工作中|At work;休假中|On holiday;只报号码|Number only")
GREETING_TEXTS = phrases(
    "您好，我暂时无法接听，请在提示音后留言。|I can't take your call. Please speak after the tone.",
    "我正在工作，下班后给您回电。|I'm at work, and will ring you back this evening.",
    "我正在休假，回来后尽快联系您。|I'm on holiday, and will be in touch when I'm back.",
    "您拨打的号码无人接听，请留言。|This number is not answering. Please leave a message.",
)
RESPONSES = phrases(
    "现在不方便接听，什么事？|Can't talk now. What's up?",
    "我马上给你回电话。|I'll call you right back.",
    "我晚点给你回电话。|I'll call you later.",
    "在开会，请发短信给我。|In a meeting. Please text me.",
)
FROM_FRIENDS = phrases(
    "是我，没什么急事，就是好久没聊了，有空回个电话。|"
    "It's me. Nothing urgent, we just haven't talked in ages. Ring when you can.",
    "你的伞落在我车上了，下次见面带给你。|You left your umbrella in my car. I'll bring it next time we meet.",
    "照片我都整理好了，拍得真不错，回头拷给你。|"
    "I've sorted the photos and they came out really well. I'll copy them for you.",
    "喂？喂？听得到吗？这里信号不好，我再打吧。|Hello? Hello? Can you hear me? The signal is bad here, I'll try again.",
    "你推荐的那本书我看完了，结局完全没想到。|I finished the book you told me about. I never saw that ending coming.",
    "周末爬山的事先放一放，听说要下雨。|Let's put off the hike this weekend. They say it's going to rain.",
    "谢谢你寄来的茶叶，家里人都很喜欢。|Thank you for the tea you sent. Everyone at home loves it.",
    "方案我看过了，有两处想当面跟你说。|I've read the draft, and there are two things I'd like to go over in person.",
)
SALES_TALK = phrases(
    "恭喜您获得免费体验课一节，名额有限，请尽快回电。|"
    "Congratulations, you have won a free trial class. Places are limited, so call back soon.",
    "您好，江边新盘本周开售，欢迎预约看房。|Hello, our riverside flats go on sale this week. Book a viewing today.",
)


def make_suspects(seed: int) -> dict[str, Say]:
    """The numbers that caller ID warns of, each with what it is known for. No contact's number starts like them."""
    rng = Random(f"{seed}:dialer.suspects")
    return {f"162{tail}": rng.choice(SPAM_KINDS) for tail in rng.sample(range(10**7, 10**8), 4)}
