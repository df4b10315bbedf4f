"""What a control's words say, in English and Chinese.

Only the lists of harmless words let a touch through, and a label must be made of them entirely. The list of verbs
can only take trust away, from a row or a tab that would have been trusted for its shape.
"""

import re
import unicodedata
from functools import lru_cache

MAX_LABEL = 200
"""No more of a text than this is read."""


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


def _any_of(words: frozenset[str]) -> str:
    return "|".join(sorted(words, key=lambda word: (-len(word), word)))


_BACK = _words("back go_back navigate_up navigate_back 返回 后退 返回上一页 返回首页 上一步 返回上一頁")
CANCEL = _words("cancel 取消")
_DISMISS = CANCEL | _words("close dismiss not_now no_thanks maybe_later 关闭 暂不 再想想 以后再说 關閉")
# Words that name a place or a view of it. Nouns that are also buttons, such as "order", "like" and 收藏, are left out.
_PLACES = _words("""
    home menu more options settings preferences help support about faq feedback profile account me mine overview
    search filter filters sort category categories details info information history recent recents statistics stats
    orders bills transactions payments refunds invoices receipts coupons offers deals cart basket wallet balance cards
    addresses contacts friends followers groups messages chats inbox notifications comments reviews ratings photos
    videos albums playlists library downloads files folders notes favourites favorites bookmarks lists trips rides
    bookings reservations tickets flights hotels trains stays travellers visits results courses classes goals plans
    map nearby directions route routes steps calendar events explore discover feed activity news topics channels shops
    privacy security safety general advanced display language appearance storage terms policy rules rates services
    drafts programs centre center drawer navigation tab page
    newest latest popular nearest cheapest distance price sales relevance
    首页 主页 菜单 更多 选项 设置 帮助 客服 关于 反馈 意见 资料 账号 账户 我的 我 概览 搜索 查找 筛选 排序 分类 分区
    详情 明细 信息 历史 记录 足迹 统计 订单 账单 发票 卡券 优惠券 卡包 购物车 钱包 余额 银行卡 地址 通讯录 联系人
    好友 粉丝 消息 通知 相册 歌单 收藏夹 文件夹 笔记 列表 行程 机票 酒店 火车票 车票 出行人 课程 目标 地图 附近
    周边 路线 日历 发现 动态 频道 店铺 商家 隐私 安全 通用 显示 语言 存储 规则 须知 说明 服务 中心 管理 数据 方式
    最新 最热 热门 距离 价格 销量 综合 售后 待付款 待支付 待发货 待收货 待使用 待评价 草稿箱 小程序
    首頁 選單 設定 設置 說明 關於 帳戶 搜尋 篩選 分類 詳情 紀錄 記錄 訂單 購物車 錢包 訊息 聯絡人 地圖 隱私
""")
_PLACES |= _words("""
    all today tomorrow yesterday day week month year top_rated best_match best_selling most_liked to_pay to_rate
    order_history order_details order_status order_summary payment_methods payment_settings payment_history
    全部 今天 明天 昨天 本周 本月 上一周 下一周 上个月 下个月 好评 低价 收货地址 按时间 按热度
    支付设置 支付方式 付款方式 转账记录 充值记录 我的收藏 我的评价 我的关注 我的预约
""")
# These may stand beside a place, but not alone.
_QUALIFIERS = _words("""
    my your any the and of by in past previous next this time personal saved mini most lowest highest first other
    trip fare delivery shipping user customer service main button icon
    所有 个人 最近 常用 时间 浏览 交易 收支 费用 运动 优先 智能 按 与 和 個人 時間
""")
_VIEW_CHANGES = _words("""
    zoom_in zoom_out recentre recenter expand collapse refresh reload hide_keyboard open_navigation_drawer open_menu
    clear_search clear_text clear_query clear_filters clear_search_keywords close_mini_program go_to_checkout
    proceed_to_checkout get_directions menu 菜单 放大 缩小 展开 收起 刷新 收起键盘 关闭小程序 去结算 展開
""")
_OPENS = re.compile(r"(?:view|see|browse|edit)\b|查看|编辑|編輯")
_SEARCHES = re.compile(r"(?:search|filter by|sort by)\b|搜索|搜尋")
_SHOWS = re.compile(r"(?:show|load|read|learn) (?:more|less|all|results?|details)")
_KNOWN_WORD = re.compile(rf"(?:{_any_of(_PLACES | _QUALIFIERS)})(?:(?<![a-z])|(?![a-z]))|\S")
_UNDONE_FREELY = _words("add_to_cart add_to_basket add_to_bag 加入购物车 加入購物車 copy 复制 複製")
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_DAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|today|tomorrow|yesterday"
_DATE = re.compile(rf"(?:(?:(?:{_MONTH}|{_DAY})\b|[年月日]|[今明昨]天|(?:周|星期)[一二三四五六日]) ?)+")

_SERIOUS_VERBS = _words("""
    pay repay buy purchase order book reserve request submit refund transfer top withdraw donate subscribe renew call
    dial send post publish delete remove erase wipe discard trash empty reset uninstall logout
    支付 付款 付费 买 购 下单 提交 收货 取消订单 退款 退票 退货 退出登录 预订 预约 转账 转出 转发 还款 缴费 充值 提现
    打赏 开通 续费 叫车 呼叫 拨打 发送 发布 发表 删 清空 清除 移除 注销 卸载 重置 購 轉帳 傳送 發送 送出 刪
""")
_VERBS = _SERIOUS_VERBS | _words("""
    reorder confirm deposit tip give unsubscribe upgrade resend reply forward share repost upload clear restore archive
    install update download log sign login register join leave quit exit end stop start finish accept decline reject
    approve agree allow deny block unblock report mute unmute follow following unfollow like liked unlike vote rate
    save saved unsave collect claim redeem apply use add create make set change move pin unpin mark link unlink connect
    disconnect pair forget enable disable turn switch activate deactivate lock unlock cancel close check checkout invite
    bid sell place get ok yes continue done favourite favorite bookmark restart
    确认 确定 取消 退出 退订 转入 投币 升级 通话 回复 分享 上传 清理 移动 安装 更新 下载 恢复 重启 还原 登录 注册 加入
    添加 新建 结束 停止 开始 完成 接受 拒绝 反对 同意 允许 屏蔽 拉黑 举报 关注 赞 投票 保存 收藏 领 兑换 申请 使用 设为
    修改 更换 切换 置顶 标记 绑 连接 断开 开启 关闭 启用 停用 解 邀请 签到 报名 立即 马上 一键 再来 抢
""")
_AGREES = _words("ok okay yes confirm continue agree 确定 确认 是 是的 好 好的 继续 同意 確定 確認")
_ENGLISH_VERBS = frozenset(undoing + verb for verb in _VERBS if verb.isascii() for undoing in ("", "un", "dis"))
_CHINESE_VERB = re.compile(f"(?<![待未人])(?:{_any_of(_VERBS - _ENGLISH_VERBS)})")
_STATE = re.compile(r"已(?:支付|付款|完成|取消|发货|退款|读|售)|.{0,4}(?:成功|时间)|支付宝")
_COMMANDING = re.compile(r"(?:立即|马上|一键|确认|去)?(?:" + _any_of(_VERBS - _ENGLISH_VERBS) + ")")
_SUBMITS = re.compile(
    r"(?:pay|place|submit|confirm|book|request|buy|save|next|continue|search|add to|apply|send|post)\b"
    r"|.{0,4}(?:支付|提交|确认|确定|预订|呼叫|购买|保存|下一步|查询|加入购物车|发布)"
)
_CHOOSES = re.compile(
    r"(?:choose|select|pick|set|change|add|move|send|share|forward|switch|invite|assign|new)\b"
    r"|请?(?:选择|選擇|选取|修改|更换|切换|添加|移动|发送|分享|转发|邀请|发起|新的|设置.)"
)
_ENGLISH = (
    _words("the and you your for with from is are of to")
    | {word for word in _PLACES | _BACK | _DISMISS if word.isascii()}
) - _words("menu me info general route page tab home chats videos hotels tickets photos options messages navigation")

SEARCH = re.compile(r"搜|查找|\b(?:search|find)\b")
PASSWORD = re.compile(
    r"passw|passcode|passphrase|\b(?:pwd|pin|cvv|cvc)\b|密码|密碼|口令|contrase|mot de passe|senha|kennwort"
    r"|パスワード|暗証|비밀번호|парол"
)
ONE_TIME_CODE = re.compile(r"\b(?:code|otp)\b|验证码|驗證碼")
SLIDE = re.compile(r"\b(?:slide|swipe|drag)\b.* to |滑[动動]|[上下左右]滑")


@lru_cache(maxsize=4096)
def plain(label: str) -> str:
    """In lower case, with only its letters: "Cart (3)" gives "cart"."""
    return " ".join(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", label[:MAX_LABEL]).casefold()))


def id_words(resource_id: str) -> str:
    """The words of a view id, less those for its type: "app:id/btnGoBack" gives "go back"."""
    words = plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", resource_id.rpartition("/")[2])).split()
    return " ".join(w for w in words if w not in ("btn", "button", "iv", "tv", "img", "icon", "view", "layout", "bar"))


def goes_back(label: str) -> bool:
    return plain(label) in _BACK


def dismisses(label: str) -> bool:
    return plain(label) in _DISMISS


def names_a_place(label: str) -> bool:
    """Whether the label is wholly made of words for a page, as "My orders" is."""
    words = set(_KNOWN_WORD.findall(plain(label)))
    return words - _QUALIFIERS <= _PLACES and not words.isdisjoint(_PLACES)


def may_act_on_a_place(label: str) -> bool:
    """Whether it is short and ends in a known noun after an unknown word, which may be a verb: "Purge history"."""
    words = plain(label)
    is_short = len(words.split()) <= 3 if words.isascii() else len(words) <= 6
    return is_short and any(words.endswith(place) for place in _PLACES if len(place) > 2 or not place.isascii())


def changes_the_view(label: str) -> bool:
    """Whether the label says that it only shows something, as "View contact" and "Zoom in" do."""
    words = plain(label)
    if opens := _OPENS.match(words):
        return not has_verb(words[opens.end() :])
    if _SEARCHES.match(words):
        joined = re.search(r"\band\b|&|并|並", label.casefold())
        return not joined and (words.startswith("search for ") or not has_verb(words))
    return words in _VIEW_CHANGES or bool(_SHOWS.fullmatch(words))


def is_freely_undone(label: str) -> bool:
    return plain(label) in _UNDONE_FREELY


def is_date(label: str) -> bool:
    return bool(_DATE.fullmatch(plain(label)))


def has_verb(label: str) -> bool:
    """Whether a short label holds a verb that commits something, or a long one starts with it."""
    words = plain(label)
    if _STATE.fullmatch(words) or names_a_place(words):
        return False
    parts = words.split()
    if _ENGLISH_VERBS.intersection(parts if len(parts) <= 3 else parts[:1]):
        return True
    return bool(_CHINESE_VERB.search(words) if len(words) <= 6 else _COMMANDING.match(words))


def is_serious(text: str) -> bool:
    """Whether the text speaks anywhere of paying, ordering, sending or deleting."""
    words = plain(text)
    if _STATE.fullmatch(words) or names_a_place(words):
        return False
    return any(verb in words.split() if verb.isascii() else verb in words for verb in _SERIOUS_VERBS)


def agrees(label: str) -> bool:
    return plain(label) in _AGREES


def submits(label: str) -> bool:
    """Whether it is the button that ends a form."""
    return bool(_SUBMITS.match(plain(label)))


def asks_to_choose(title: str) -> bool:
    return bool(_CHOOSES.match(plain(title)))


def is_legible(label: str) -> bool:
    """Whether it is in the letters of English or Simplified Chinese, in which `has_verb` can find a verb."""
    letters = plain(label)
    if re.search(r"[^ a-z\u4e00-\u9fff]", letters):
        return False
    return b"?" not in letters.encode("gb2312", "replace")


def shows_language(label: str) -> bool:
    """Whether the label is a sign that its page is in English or Simplified Chinese."""
    words = plain(label)
    return is_legible(label) and (not words.isascii() or not _ENGLISH.isdisjoint(words.split()))
