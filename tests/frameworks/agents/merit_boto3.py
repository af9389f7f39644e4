import json

import boto3
from botocore.config import Config
from shop import ANTHROPIC_TOOLS, ON_BEDROCK, SCHEMA, URL, asking, checked, refund

client = boto3.client("bedrock-runtime", endpoint_url=URL, config=Config(max_pool_connections=50))
TOOLS = {"tools": [{"toolSpec": {"name": "refund", "inputSchema": {"json": SCHEMA}}}]}


def converse(prompt, next_block):
    history = [{"role": "user", "content": [{"text": prompt}]}]
    while "text" not in (block := next_block(modelId=ON_BEDROCK, messages=history, toolConfig=TOOLS)):
        use = block["toolUse"]
        result = {"toolUseId": use["toolUseId"], "content": [{"text": refund(**use["input"])}]}
        history += [
            {"role": "assistant", "content": [block]},
            {"role": "user", "content": [{"toolResult": result}]},
        ]
    return block["text"]


def invoke(prompt, next_block):
    body = {"anthropic_version": "bedrock-2023-05-31", "messages": asking(prompt), "tools": ANTHROPIC_TOOLS}
    while "text" not in (block := next_block(modelId=ON_BEDROCK, body=json.dumps(body))):
        result = {"type": "tool_result", "tool_use_id": block["id"], "content": refund(**block["input"])}
        body["messages"] += [{"role": "assistant", "content": [block]}, {"role": "user", "content": [result]}]
    return block["text"]


def plain(protocol, prompt):
    if protocol == "Bedrock Converse":
        return converse(prompt, lambda **call: client.converse(**call)["output"]["message"]["content"][0])
    return invoke(prompt, lambda **call: json.load(client.invoke_model(**call)["body"])["content"][0])


def streamed_converse_block(**call):
    events = list(client.converse_stream(**call)["stream"])
    deltas = [event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event]
    if start := events[1].get("contentBlockStart"):
        arguments = json.loads("".join(delta["toolUse"]["input"] for delta in deltas))
        return {"toolUse": start["start"]["toolUse"] | {"input": arguments}}
    return {"text": "".join(delta["text"] for delta in deltas)}


def streamed_invoke_block(**call):
    stream = client.invoke_model_with_response_stream(**call)["body"]
    events = [json.loads(event["chunk"]["bytes"]) for event in stream]
    deltas = [event["delta"] for event in events if event["type"] == "content_block_delta"]
    text = "".join(delta.get("text") or delta["partial_json"] for delta in deltas)
    block = events[1]["content_block"]
    return {"text": text} if "text" in block else block | {"input": json.loads(text)}


def streamed(protocol, prompt):
    if protocol == "Bedrock Converse":
        return converse(prompt, streamed_converse_block)
    return invoke(prompt, streamed_invoke_block)


merit_agent = checked(
    ["Bedrock Converse", "Anthropic on Bedrock"], {"sync": plain, "streamed": streamed}, at_once=50
)
