"""WeChat: chats, groups, moments and money, and the host of the mini-apps."""
