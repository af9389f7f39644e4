"""Tests of whole conversations: one with a script, and one with a customer whom a model plays."""

import shop_chat

import merit
from merit import SimulatedUser, ToolCall, called_tools, converse


@merit.sut(scope="case")
class Chat(shop_chat.Chat):
    pass


async def merit_asks_for_the_number_first(chat):
    conversation = await converse(chat, ["Where is my kettle?", "The order is 1042."])

    first, second = conversation.turns
    assert called_tools(first, [], order="exact")
    assert called_tools(second, [ToolCall("find_order", {"number": "1042"}), "track_parcel"])
    assert "Leeds" in second.reply


async def merit_helps_a_simulated_customer(chat):
    customer = SimulatedUser(
        "Find out where your desk lamp is now. Your order number is 2210.",
        persona="In a hurry, and writes few words.",
        model=f"openai:{shop_chat.MODEL}",
    )
    conversation = await converse(chat, customer, max_turns=4)

    assert conversation.ended_by == "user"
    assert called_tools(conversation, [ToolCall("track_parcel", {"tracking_code": "QL31"})])
    assert not called_tools(conversation, ["refund_order"])
    assert any("York" in turn.reply for turn in conversation.turns)
