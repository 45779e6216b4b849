"""What the research log calls each request."""

from core.language.requests import (
    Chat,
    Choice,
    Convert,
    Find,
    Limit,
    Offer,
    Open,
    Pick,
    Plan,
    Question,
    Remind,
    Request,
    Setting,
    Shopping,
    Substitute,
    Tweak,
    Undo,
    Unknown,
    Unsure,
)

_INTENTS: dict[type, str] = {
    Find: "find", Pick: "find", Tweak: "tweak", Setting: "settings", Remind: "remind",
    Substitute: "substitute", Question: "question", Convert: "question", Unknown: "unknown",
    Choice: "unknown", Undo: "chat", Limit: "limit", Offer: "limit",
}  # fmt: skip
_OPENED = {
    "today": "plan_show", "plan": "plan_show", "shopping": "list_show", "discover": "find",
    "find": "find", "diet": "limit", "remind": "remind", "settings": "settings",
    "household": "settings",
}  # fmt: skip


def intent(request: Request) -> str:
    match request:
        case Plan(act):
            return "plan_show" if act == "show" else "plan_change"
        case Shopping(act):
            return "list_show" if act == "show" else "list_change"
        case Open(command):
            return _OPENED.get(command, "chat")
        case Unsure():
            return "limit" if request.foods or request.avoiding.limits else "unknown"
    return _INTENTS.get(type(request), "chat" if isinstance(request, Chat) else "limit")
