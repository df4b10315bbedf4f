"""The apps that come with PhoneWorld, one package each. None is imported until an env needs it."""

_NAMES = (
    *("Meituan", "WeChat", "Taobao", "Alipay", "Railway12306", "Ctrip", "Amap", "Didi", "Xiaohongshu", "Bilibili"),
    *("NeteaseMusic", "Keep", "Settings", "Contacts", "Messages", "Calendar", "Clock", "Notes"),
    *("TableOrder", "Clinic", "Parcel"),
    *("Dialer", "Mail", "Files", "Photos", "Browser", "Expenses", "Recipes"),
    *("Douyin", "Weibo", "Zhihu", "Toutiao", "Douban", "WeRead", "Iqiyi", "Ximalaya"),
    *("JD", "Xianyu", "Dianping", "KFC", "Beike", "Tonghuashun"),
)
BUILT_IN = {name: f"phoneworld.apps.{name.lower()}:{name.lower()}" for name in _NAMES}
"""For `PhoneWorld/<name>-v0`: where the app is. Its templates are in the package of the same name in `tasks`."""
