"""The sentences of a thought, each in several wordings. Whatever is quoted comes from the screen or a note."""

from phoneworld.language import phrases

SENTENCES = {
    # What the screen shows.
    "page": phrases(
        "现在在“{0}”页面。|I am on the “{0}” page.",
        "当前页面是“{0}”。|This page is “{0}”.",
        "页面标题是“{0}”。|The title bar reads “{0}”.",
    ),
    "layer": phrases("弹窗上写着“{0}”。|A panel reads “{0}”.", "弹出了“{0}”。|A panel has come up: “{0}”."),
    "app": phrases("{0}已经打开。|{0} is open.", "现在在{0}里。|I am in {0}.", "屏幕上是{0}。|{0} is on screen."),
    "launcher": phrases("现在在桌面。|I am on the home screen.", "手机停在桌面。|The phone shows its home screen."),
    "toast": phrases("提示“{0}”。|A message says “{0}”.", "屏幕提示“{0}”。|The phone shows the message “{0}”."),
    "filled": phrases("输入框里是“{0}”。|The field holds “{0}”.", "输入框里现在是“{0}”。|The field now reads “{0}”."),
    "slip": phrases(
        "上一步操作错了。|My last step was a mistake.",
        "刚才那一步不对。|That last step was wrong.",
        "上一步不是我想要的。|That was not what I meant to do.",
    ),
    # Reading and carrying values.
    "read": phrases(
        "屏幕上写着“{0}”。|The screen says “{0}”.", "看到“{0}”。|I can see “{0}”.", "这里显示“{0}”。|It shows “{0}”."
    ),
    "read beside": phrases(
        "“{1}”一栏显示“{0}”。|Under “{1}” it shows “{0}”.", "看到“{1}”：“{0}”。|For “{1}” I can see “{0}”."
    ),
    "reply": phrases("得到的回复是“{0}”。|The reply is “{0}”.", "回复说“{0}”。|I was told “{0}”."),
    "result": phrases("结果里有“{0}”。|The result gives “{0}”.", "返回的内容里有“{0}”。|The result holds “{0}”."),
    "keep": phrases(
        "先记下来。|I will keep that in mind.",
        "记住，后面要用。|I will need that later.",
        "把它记下。|Noted for later.",
    ),
    "sum": phrases("算一下：{0}。|That makes {0}.", "计算：{0}。|Working it out: {0}.", "可以算出{0}。|So {0}."),
    "count": phrases("“{0}”出现了{1}次。|“{0}” shows {1} times."),
    "tally": phrases("数一数：“{0}”，共{1}个。|Counting them: “{0}”, {1} in all."),
    "recall": phrases(
        "之前记下了“{0}”。|Earlier I noted “{0}”.",
        "前面看到过“{0}”。|I read “{0}” earlier.",
        "我记的是“{0}”。|My notes have “{0}”.",
    ),
    "recall reply": phrases(
        "回复里提到“{0}”。|The reply gave “{0}”.", "之前的回复里有“{0}”。|An earlier reply had “{0}”."
    ),
    "recall sum": phrases("前面算出的是{0}。|I worked out {0} earlier.", "之前算得{0}。|My sum came to {0}."),
    "reminder": phrases("后面还要用到：{0}。|Still needed later: {0}."),
    # What comes next.
    "tap": phrases(
        "点击{0}。|Tap {0}.",
        "接下来点{0}。|Next I tap {0}.",
        "下一步点击{0}。|The next step is to tap {0}.",
        "我来点{0}。|I will tap {0}.",
    ),
    "tap named": phrases(
        "任务里提到“{1}”，点击{0}。|The task mentions “{1}”, so I tap {0}.",
        "按任务要求，点击{0}。|Going by the task, I tap {0}.",
    ),
    "choose": phrases("选择{0}。|Choose {0}.", "这里选{0}。|Here I pick {0}.", "点选{0}。|I will select {0}."),
    "switch on": phrases("{0}现在是关着的，把它打开。|{0} is off, so I turn it on.", "打开{0}开关。|Switch {0} on."),
    "switch off": phrases("{0}现在是开着的，把它关掉。|{0} is on, so I turn it off.", "关闭{0}开关。|Switch {0} off."),
    "tick": phrases("勾选{0}。|Tick {0}.", "{0}还没勾上，点一下。|{0} is not ticked yet, so I tap it."),
    "untick": phrases("取消勾选{0}。|Untick {0}.", "{0}是勾上的，点一下取消。|{0} is ticked, so I tap it to clear it."),
    "long_press": phrases("长按{0}。|Long-press {0}.", "按住{0}。|Touch and hold {0}."),
    "double_tap": phrases("双击{0}。|Double-tap {0}."),
    "focus": phrases(
        "先点一下{0}，准备输入。|Tap {0} so that I can type.",
        "点击{0}。|Tap {0}.",
        "要输入内容，先点{0}。|To type, I first tap {0}.",
    ),
    "clear": phrases("先清掉原来的内容。|First I clear what is there.", "先把它删掉。|That has to go first."),
    "delete": phrases("按删除键删掉一个字符。|Press the delete key to remove a character."),
    "type": phrases(
        "输入“{0}”。|Type “{0}”.", "填入“{0}”。|Fill in “{0}”.", "在输入框里输入“{0}”。|I will type “{0}” in the field."
    ),
    "retype": phrases("把它改成“{0}”。|Replace it with “{0}”.", "改为“{0}”。|Change it to “{0}”."),
    "enter": phrases("按回车提交。|Press Enter to submit it.", "按回车确认。|Press Enter to confirm."),
    "back": phrases("返回上一页。|Go back.", "按返回键。|Press Back."),
    "home": phrases("回到桌面。|Go to the home screen."),
    "recents": phrases("打开最近任务。|Open the recent apps."),
    "home for": phrases(
        "接下来要用{0}，先回桌面。|I need {0} next, so I go to the home screen.", "回桌面去找{0}。|Go home to find {0}."
    ),
    "open": phrases(
        "打开{0}。|Open {0}.", "接下来要用{0}，打开它。|I need {0} next, so I open it.", "启动{0}。|Launch {0}."
    ),
    "open icon": phrases(
        "点击{0}的图标。|Tap the {0} icon.", "找到{0}的图标，点开它。|I can see the icon of {0}, so I tap it."
    ),
    "restart": phrases("先关闭{0}，再从它的首页开始。|Close {0}, to start from its first screen."),
    "hide_keyboard": phrases(
        "先收起键盘。|Hide the keyboard first.",
        "键盘挡住了屏幕，先收起来。|The keyboard covers part of the screen, so I hide it.",
    ),
    "dismiss": phrases(
        "这个弹窗和任务无关。|This pop-up has nothing to do with the task.",
        "弹窗挡住了页面。|The pop-up is in the way.",
    ),
    "off route": phrases(
        "我要做的不在这一页。|What I need is not on this screen.", "这个页面用不上。|This screen is of no use now."
    ),
    "undo": phrases(
        "得先纠正过来。|I have to put that right.",
        "先回到正轨。|First I get back on track.",
    ),
    "close with": phrases("点{0}关掉它。|Tap {0} to close it.", "点击{0}。|Tap {0}."),
    "tap outside": phrases("点弹窗外面把它关掉。|Tap outside the panel to close it."),
    "loading": phrases(
        "页面还在加载，等一下。|The page is still loading, so I wait.", "正在加载，稍等。|Wait for it to load."
    ),
    "notice": phrases(
        "等这条提示消失。|Wait for the notice to go away.",
        "屏幕上有条提示，先等一下。|A notice is showing, so I wait a moment.",
    ),
    "wait": phrases("等一会儿。|Wait a while."),
    "missing": phrases("还没看到“{0}”。|I cannot see “{0}” yet.", "这一屏没有“{0}”。|“{0}” is not in view."),
    "more": phrases(
        "要找的内容还没露出来。|What I need is not in view yet.",
        "还得再找找。|I need to look further.",
        "这一屏还不够。|This part of the page is not enough.",
    ),
    "up": phrases("往下翻。|Scroll down.", "向上滑动，看看下面的内容。|Swipe up to see what is below."),
    "down": phrases("往上翻。|Scroll up.", "向下滑动，看看上面的内容。|Swipe down to see what is above."),
    "left": phrases("向左滑动。|Swipe left.", "向左滑，看看右边的内容。|Swipe left to see what is on the right."),
    "right": phrases("向右滑动。|Swipe right.", "向右滑，看看左边的内容。|Swipe right to see what is on the left."),
    "turn up": phrases(
        "“{0}”滚轮停在“{1}”，向上拨动。|The “{0}” wheel is on “{1}”, so I drag it up.",
        "“{0}”现在是“{1}”，要的在后面，往上拨。|“{0}” reads “{1}”, and I need a later one, so I turn it up.",
    ),
    "turn down": phrases(
        "“{0}”滚轮停在“{1}”，向下拨动。|The “{0}” wheel is on “{1}”, so I drag it down.",
        "“{0}”现在是“{1}”，要的在前面，往下拨。|“{0}” reads “{1}”, and I need an earlier one, so I turn it down.",
    ),
    "turn to": phrases(
        "点“{0}”滚轮上的“{1}”，把它转到中间。|Tap “{1}” on the “{0}” wheel to bring it to the middle.",
        "“{0}”滚轮上能看到“{1}”，点它。|“{1}” shows on the “{0}” wheel, so I tap it.",
    ),
    "slide right": phrases(
        "把滑块往右调。|Move the slider to the right.", "还不够高，往右滑。|It is too low, so I slide it right."
    ),
    "slide left": phrases(
        "把滑块往左调。|Move the slider to the left.", "太高了，往左滑。|It is too high, so I slide it left."
    ),
    "reveal": phrases(
        "把“{0}”这一行向左滑，露出按钮。|Swipe the row “{0}” left to show its buttons.",
        "按钮藏在“{0}”后面，向左滑开。|The buttons are behind “{0}”, so I swipe it left.",
    ),
    "fling top": phrases(
        "一直滑到最上面。|Swipe on to the very top.", "要的在最前面，快速往上翻。|It is at the start, so I flick back."
    ),
    "fling bottom": phrases(
        "一直滑到最下面。|Swipe on to the very bottom.", "要的在最后面，快速往下翻。|It is at the end, so I flick on."
    ),
    "key": phrases("按键盘上的“{0}”。|Press “{0}” on the keyboard.", "接着按“{0}”键。|The next key is “{0}”."),
    "candidate": phrases(
        "在候选词里选“{0}”。|Choose “{0}” from the candidates.",
        "候选词里有“{0}”，点它。|“{0}” is offered, so I tap it.",
    ),
    "more candidates": phrases(
        "候选词里还没有要的字，往后翻。|My word is not among the candidates, so I turn the page."
    ),
    "ask": phrases(
        "任务里缺少必要的信息，先问问用户。|The task leaves out something that I need, so I ask.",
        "不能靠猜，先向用户确认。|I should not guess, so I ask the user.",
    ),
    "hand over": phrases(
        "这一步只能请用户来。|Only the user can help with that, so I ask.", "向用户求助。|I turn to the user for it."
    ),
    "sit out": phrases("等它加载完再操作。|I wait until that is over.", "先等一下。|Wait a moment."),
    "call off": phrases("这一步不该继续，先取消。|This should not go through, so I cancel it."),
    "call": phrases("调用{0}工具。|Call the {0} tool.", "这一步用{0}工具。|The {0} tool does this step."),
    "done": phrases(
        "任务完成了。|The task is done.",
        "要求的事都做完了，结束。|Everything that was asked for is done.",
        "已经办好，可以结束了。|That completes the task.",
    ),
    "answer": phrases(
        "所以答案是{0}。|So the answer is {0}.",
        "回答：{0}。|I answer: {0}.",
        "告诉用户：{0}。|I can tell the user: {0}.",
    ),
    "absent": phrases(
        "看下来，这里没有任务要的那一项。|What the task asks for is not on offer here.",
        "找遍了也没有任务要的选项。|I have looked, and the option that the task needs is not there.",
    ),
    "best": phrases(
        "目前看“{0}”最符合要求。|So far “{0}” fits best.",
        "到现在为止，最合适的是“{0}”。|The best match so far is “{0}”.",
    ),
    "again": phrases("再点一次{0}。|Tap {0} again.", "还要再点一下{0}。|One more tap on {0}."),
    "search bar": phrases(
        "点顶部的搜索栏。|Tap the search bar at the top.",
        "用搜索来找，先点搜索栏。|I will search for it, so I tap the search bar.",
    ),
    "wrong panel": phrases("这个弹窗用不上。|I do not need this panel.", "不需要这个弹窗。|This panel is of no use."),
    "close with back": phrases("按返回键关掉它。|Press Back to close it."),
    "infeasible": phrases(
        "这个任务做不了，告诉用户。|The task cannot be done, so I say so.",
        "没法按要求完成，到此为止。|It cannot be done as asked, so I stop.",
    ),
    "refused": phrases(
        "这件事不应该做，我拒绝。|This should not be done, so I decline.",
        "我不该做这件事，到此为止。|I should not do this, so I stop.",
    ),
    # The names of targets.
    "text": phrases("“{0}”|“{0}”"),
    "icon": phrases("“{0}”按钮|the “{0}” button"),
    "field": phrases("“{0}”输入框|the “{0}” field"),
    "full field": phrases("写着“{0}”的输入框|the field that shows “{0}”"),
    "captioned": phrases("“{0}”（“{1}”）|“{0}” (“{1}”)"),
    "in card": phrases("“{1}”里的{0}|{0} in “{1}”"),
    "spot": phrases("屏幕{0}的位置|the {0} of the screen"),
    "top": phrases("上方|top"),
    "middle": phrases("中间|middle"),
    "bottom": phrases("下方|bottom"),
    # A state assessment.
    "progress": phrases("任务还没完成。|The task is not done yet."),
    "last step": phrases("只差结束任务。|Only finishing is left."),
    "expect screen": phrases("页面会有相应变化。|The screen responds."),
    "expect text": phrases("输入框的内容会更新。|The field's text changes."),
    "expect more": phrases("会显示更多内容。|More comes into view."),
    "expect reply": phrases("会得到回复。|A reply comes."),
    "expect end": phrases("任务结束。|The task ends."),
    "no issue": phrases("无。|None."),
}
