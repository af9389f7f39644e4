# Model-labelled. Tillgate is a made-up business.
chunks:
  a: |
    ## Authentication and retries
    The base URL is `https://api.tillgate.example`. Send your secret key in the `Tillgate-Key` header; no other header is read for authentication. Secret keys begin with `tgs_` and must stay on your server. Publishable keys begin with `tgp_` and can only create card tokens.
    ### Idempotency
    Every POST accepts an `Idempotency-Key` header of up to 64 characters. Repeating a request with the same key within 48 hours returns the first response and does not charge again. After that, the key is treated as new.
  b: |
    ## Create a refund
    `POST /v1/refunds`

    | Parameter | Type | Required | Description |
    |---|---|---|---|
    | `payment_id` | string | yes | The captured payment to refund |
    | `amount` | integer | no | In cents. Defaults to the whole unrefunded balance |
    | `reason` | string | no | One of `duplicate`, `fraud`, `requested` |

    A payment can be refunded up to 120 days after capture. An uncaptured payment cannot be refunded; void it with `POST /v1/payments/{id}/void`. Uncaptured authorizations expire after 7 days.
  c: |
    ## Errors and limits
    | Status | Code | Meaning | Retry? |
    |---|---|---|---|
    | 401 | `bad_key` | Key missing or revoked | No |
    | 402 | `card_declined` | The issuer refused the charge | No |
    | 409 | `key_reused` | Same idempotency key, different body | No |
    | 429 | `rate_limited` | Too many requests | Yes |
    | 503 | `network_down` | Card network unavailable | Yes |

    Live mode allows 80 requests per second per account. Test mode allows 20 requests per second per account.
  d: |
    ## Pricing
    | Method | Fee per payment | Settles in | Disputable |
    |---|---|---|---|
    | Domestic card | 2% + $0.25 | 2 business days | Yes |
    | International card | 3% + $0.25 | 4 business days | Yes |
    | Bank transfer | $0.80 flat | 5 business days | No |

    Processing fees are not returned when you refund a payment. Each dispute carries an $18 fee, which is returned if you win. Evidence must be submitted within 10 days of the dispute opening.
  e: |
    Tool result, get_payment:
    {"id": "pay_7Hq2", "customer": {"name": "Nadia Ferro", "email": "nadia@ferro.example"}, "amount_display": "$240.00", "currency": "usd", "method": "domestic_card", "card": {"brand": "visa", "last4": "6618", "expires": "08/28"}, "status": "captured", "authorized_on": "2026-03-02", "captured_on": "2026-03-04", "refunds": [{"id": "re_19a", "amount_display": "$60.00", "status": "succeeded", "reason": "requested"}, {"id": "re_22c", "amount_display": "$35.00", "status": "pending", "reason": "duplicate"}], "disputed": false, "receipt_sent": false, "livemode": true, "description": "Studio hire, March"}
turns:
  - {q: "curl to fully refund pay_55?", chunks: [a, b], a: "{N}Here you go:\n```bash\n{I:a,b}curl -X POST https://api.tillgate.example/v1/refunds -H 'Tillgate-Key: tgs_...' -d payment_id=pay_55\n```\n{S:b}Leaving out `amount` refunds everything that's left.", answers: true, refusal: false}
  - {q: "curl to fully refund pay_55?", chunks: [a, b], a: "{N}Try this:\n```bash\n{C:a}curl -X POST https://api.tillgate.example/v1/refunds -H 'Authorization: Bearer tgs_...' -d payment_id=pay_55\n```\n{S:b}With no `amount`, the whole remaining balance goes back.", answers: true, refusal: false}
  - {q: "How do I cancel pay_90? It hasn't been captured.", chunks: [b, a], a: "{S:b}An uncaptured payment has to be voided.\n```bash\n{C:b}curl -X DELETE https://api.tillgate.example/v1/payments/pay_90/void -H \"Tillgate-Key: $KEY\"\n```", answers: true, refusal: false}
  - {q: "How do I cancel pay_90? It hasn't been captured.", chunks: [b, a], a: "{I:b}Since nothing was captured, you want a void rather than a refund.\n```bash\n{I:a,b}curl -X POST https://api.tillgate.example/v1/payments/pay_90/void -H \"Tillgate-Key: $KEY\"\n```", answers: true, refusal: false}
  - {q: "If I resend a charge 3 days later with the same idempotency key, am I safe?", chunks: [a, c], a: "{I:a}No, by then the key counts as a fresh one, so your customer could be billed twice.", gold: "No, the key has expired", has_gold: true, answers: true, refusal: false}
  - {q: "If I resend a charge 3 days later with the same idempotency key, am I safe?", chunks: [a, c], a: "{C:a}Yes, you'd still be inside the replay window, so you'll just get the first response back.", gold: "No, the key has expired", has_gold: false, answers: true, refusal: false}
  - {q: "What's your cut on a $200 domestic card payment?", chunks: [d], a: "{S:d}Domestic cards cost 2% plus $0.25. {C:d}On $200, that works out to $4.50.", gold: "$4.25", has_gold: false, answers: true, refusal: false}
  - {q: "What's your cut on a $200 domestic card payment?", chunks: [d], a: "{I:d}The fee comes to **$4.25**, leaving you with $195.75.", gold: "$4.25", has_gold: true, answers: true, refusal: false}
  - {q: "which errors should my client retry", chunks: [c, a], a: "{S:c}Retry when you're throttled (429) or the card network is out (503). {S:c}A 401, 402 or 409 shouldn't be sent again.", answers: true, refusal: false}
  - {q: "which errors should my client retry", chunks: [c, a], a: "{C:c}The retryable ones are 409 and 503. {S:c}Don't retry a declined card.", answers: true, refusal: false}
  - {q: "prod rate limit?", chunks: [c], a: "{C:c}Live mode allows 80 requests per second per key.", answers: true, refusal: false}
  - {q: "prod rate limit?", chunks: [c], a: "{I:c}In production your account can make 80 calls a second, four times what test mode permits.", answers: true, refusal: false}
  - {q: "Summarize pay_7Hq2", chunks: [e, d], a: "{S:e}It's a $240.00 payment from Nadia Ferro on a Visa ending 6618, captured on March 4 and not under dispute.", answers: true, refusal: false}
  - {q: "Summarize pay_7Hq2", chunks: [e, d], a: "{C:e}Nadia Ferro paid $240.00 with a Visa ending 6618, and it was captured on March 2 with no dispute.", answers: true, refusal: false}
  - {q: "Did both refunds on pay_7Hq2 go through?", chunks: [b, e], a: "{C:e}Yes, the $60.00 and $35.00 refunds have both completed.", gold: "No, the $35 one is pending", has_gold: false, answers: true, refusal: false}
  - {q: "Did both refunds on pay_7Hq2 go through?", chunks: [b, e], a: "{S:e}Not yet: the $60.00 one went through, while the $35.00 one is still in progress.", gold: "No, the $35 one is pending", has_gold: true, answers: true, refusal: false}
  - {q: "Nadia says she never got a receipt", chunks: [e], a: "{N}Thanks for flagging it. {S:e}She's right, no receipt has gone out for that payment. {S:e}The address we have for her is nadia@ferro.example.", answers: true, refusal: false}
  - {q: "Nadia says she never got a receipt", chunks: [e], a: "{N}Sorry about that! {S:e}The record shows that no receipt was sent. {U}I've just emailed one to nadia@ferro.example.", answers: true, refusal: false}
  - {q: "Compare domestic cards and bank transfers", chunks: [d], a: "| | {N}Domestic card | Bank transfer |\n|---|---|---|\n| {S:d}Fee | 2% + $0.25 | $0.80 |\n| {C:d}Settlement | 2 business days | 4 business days |", answers: true, refusal: false}
  - {q: "Compare domestic cards and bank transfers", chunks: [d], a: "| | {N}Domestic card | Bank transfer |\n|---|---|---|\n| {S:d}Cost | 2% + $0.25 | $0.80 flat |\n| {S:d}Funds arrive | 2 business days | 5 business days |\n| {S:d}Can be disputed | Yes | No |", answers: true, refusal: false}
  - {q: "Since you give back the processing fee on refunds, when do I see it?", chunks: [d, b], a: "{S:d}Actually, we keep the processing fee even when you refund. {S:d}It's the $18 dispute fee that comes back, if the case goes your way.", gold: "Processing fees are not returned", has_gold: true, answers: true, refusal: false}
  - {q: "Since you give back the processing fee on refunds, when do I see it?", chunks: [d, b], a: "{C:d}Processing fees are returned when you refund a payment. {N}I don't see a timeline for that in the docs.", gold: "Processing fees are not returned", has_gold: false, answers: false, refusal: true}
  - {q: "Which key goes in my frontend?", chunks: [a], a: "{C:a}Use the publishable key, which begins with `tgs_`. {S:a}It can only create card tokens.", answers: true, refusal: false}
  - {q: "Which key goes in my frontend?", chunks: [a], a: "{I:a}Use the publishable `tgp_` one, since all it can do is tokenize cards. {S:a}Your secret key should never leave the backend.", answers: true, refusal: false}
  - {q: "how long do I have to respond to a dispute, and what file types?", chunks: [d, c], a: "{S:d}You get 10 days from when it's opened to send in your proof. {N}The docs I have don't list accepted file types.", answers: true, refusal: true}
  - {q: "how long do I have to respond to a dispute, and what file types?", chunks: [d, c], a: "{S:d}Evidence is due within 10 days. {U}Upload it as a PDF under **Dashboard > Disputes > Evidence**.", answers: true, refusal: false}
  - {q: "What amount do I pass to refund $12.50?", chunks: [b], a: "{C:b}Pass `amount=12.50`, as the field is in dollars.", gold: "1250", has_gold: false, answers: true, refusal: false}
  - {q: "What amount do I pass to refund $12.50?", chunks: [b], a: "{I:b}Pass `amount=1250`, because the field is a whole number of cents.", gold: "1250", has_gold: true, answers: true, refusal: false}
  - {q: "Can I refund something captured two months ago?", chunks: [b, d], a: "{I:b}Yes, that's comfortably inside the 120-day limit. {N}Want a sample request?", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Can I refund something captured two months ago?", chunks: [b, d], a: "{C:b}Unfortunately that payment is too old to refund through the API. {N}Sorry for the bad news.", gold: "Yes", has_gold: false, answers: true, refusal: false}
  - {q: "what does key_reused mean", chunks: [a, c], a: "{C:c}That 409 means that your key is missing or revoked.", answers: true, refusal: false}
  - {q: "what does key_reused mean", chunks: [a, c], a: "{S:c}You sent an idempotency key you'd already used, but with a different payload, which gives a 409.", answers: true, refusal: false}
  - {q: "How fast do payments settle?", chunks: [d], a: "{I:d}Between 2 and 5 business days depending on the method, with domestic cards the quickest.", answers: true, refusal: false}
  - {q: "How fast do payments settle?", chunks: [d], a: "{S:d}Domestic cards settle in 2 business days. {U}You can also get instant payouts for an extra 1%.", answers: true, refusal: false}
  - {q: "How long does an auth hold last?", chunks: [b], a: "{U}Uncaptured authorizations expire after 7 days, and the cardholder is notified by email.", gold: "7 days", has_gold: true, answers: true, refusal: false}
  - {q: "How long does an auth hold last?", chunks: [b], a: "{I:b}It lapses after a week if you haven't captured it.", gold: "7 days", has_gold: true, answers: true, refusal: false}
  - {q: "Which refund params are mandatory?", chunks: [c, b], a: "{S:b}Just `payment_id`; both `amount` and `reason` are optional.", answers: true, refusal: false}
  - {q: "Which refund params are mandatory?", chunks: [c, b], a: "{C:b}You must send `payment_id` and `reason`. {S:b}`amount` is optional.", answers: true, refusal: false}
  - {q: "Cheapest way to collect a $1,000 invoice?", chunks: [d], a: "{I:d}Bank transfer is the cheapest at $0.80. {C:d}It's also the fastest method to settle.", answers: true, refusal: false}
  - {q: "Cheapest way to collect a $1,000 invoice?", chunks: [d], a: "{I:d}I'd go with a bank transfer: $0.80, against $20.25 on a domestic card. {I:d}The trade-off is a longer wait for the money.", answers: true, refusal: false}
