chunks:
  a: |
    | Tier | Monthly price | Requests/min | Included calls | Log retention |
    |---|---|---|---|---|
    | Hobby | $0 | 60 | 10,000 | 1 day |
    | Build | $49 | 600 | 500,000 | 7 days |
    | Scale | $299 | 3,000 | 5,000,000 | 30 days |
    Overage on paid tiers is $0.40 per 1,000 calls. Requests over the rate limit return HTTP 429 with a `Retry-After` header.
  b: |
    ## Authentication
    Send your Quillstack key in the `X-Quill-Key` header. Test keys start with `qt_` and live keys with `ql_`. A key is shown only once, at creation. To rotate one, run `quill keys rotate <id>`; the old key keeps working for 12 hours. Only project owners can create live keys.
  c: |
    Webhooks are signed with HMAC-SHA256, and the signature is in `X-Quill-Signature`. Your endpoint must return a 2xx status within 10 seconds. Failed deliveries are retried up to 8 times with exponential backoff. Events may arrive out of order or more than once, so deduplicate on `event_id`.
  d: |
    `POST /v2/documents` converts a single file synchronously. The maximum size is 25 MB and the request times out after 60 seconds. Supported inputs are PDF, DOCX and HTML. Set `ocr=true` for scanned pages; it defaults to false. Results are stored for 24 hours.
  e: |
    `POST /v2/batches` converts up to 500 files asynchronously. Each file may be at most 100 MB. Poll `GET /v2/batches/{id}` or subscribe to the `batch.completed` event. Results are stored for 72 hours. Batches are not available on Hobby, and a running batch cannot be cancelled.
  f: |
    {"project": "invoice-reader", "owner": "Sam Ito", "tier": "Build", "region": "eu-west", "calls_this_month": 412000, "api_version": "v1", "members": 4, "mfa_required": true, "webhook": {"enabled": false, "last_error": "Endpoint returned 503 on every attempt on 2 June; disabled automatically."}, "renews": "2026-07-01"}
  g: |
    Q: When does v1 shut down?
    A: On 30 September 2026. After that it returns HTTP 410.
    Q: What changes in v2?
    A: Pagination uses cursors instead of offsets, and timestamps are ISO 8601 instead of Unix seconds. Existing keys work with both versions.
    Q: Which SDKs are official?
    A: Python, Go and TypeScript.
turns:
  - {q: "status code when rate limited?", chunks: [a, g], a: "{S:a}`429`", gold: "HTTP 429", has_gold: true, answers: true, refusal: false}
  - {q: "which header takes the api key", chunks: [c, b], a: "{C:b}`X-Quill-Signature`", gold: "X-Quill-Key", has_gold: false, answers: true, refusal: false}
  - {q: "is ocr on by default", chunks: [d], a: "{C:d}Yes.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "do I need new keys for v2", chunks: [g, b], a: "{S:g}No.", gold: "No, existing keys work.", has_gold: true, answers: true, refusal: false}
  - {q: "default page size in v2?", chunks: [g], a: "{U}50 items.", answers: true, refusal: false}
  - {q: "600k calls on Build, what's my bill?", chunks: [a], a: "{I:a}You'd be 100,000 calls over, which adds $40. {I:a}With the base price, the month totals $89.", gold: "$89", has_gold: true, answers: true, refusal: false}
  - {q: "Scale limit per second on average?", chunks: [a, e], a: "{S:a}Scale allows 3,000 requests a minute. {C:a}That averages 500 per second.", gold: "50", has_gold: false, answers: true, refusal: false}
  - {q: "how many batches for 1,800 files", chunks: [e, d], a: "{I:e}Four, at a maximum of 500 files each. {U}Up to ten batches can run concurrently.", gold: "4", has_gold: true, answers: true, refusal: false}
  - {q: "log retention on Build vs Scale", chunks: [a], a: "{S:a}Build keeps logs for a week; Scale keeps them for 30 days.", gold: "7 days and 30 days", has_gold: true, answers: true, refusal: false}
  - {q: "describe my project", chunks: [f, a], a: "{S:f}`invoice-reader` belongs to Sam Ito and runs in eu-west on the Build tier, renewing July 1. {S:f}Its four members have to use MFA. {S:f}It's still on v1 and has made 412k calls this month.", answers: true, refusal: false}
  - {q: "why am I not getting webhooks", chunks: [f, c], a: "{S:f}The webhook on `invoice-reader` is switched off. {C:f}Sam Ito disabled it manually on 2 June after repeated 404s.", gold: "It was disabled automatically after 503 errors.", has_gold: false, answers: true, refusal: false}
  - {q: "does the v1 shutdown affect us?", chunks: [g, f], a: "{I:f,g}Yes: your project uses v1, so calls will get a 410 after 30 September 2026. {U}Build customers can request a 90-day extension.", gold: "Yes, the project is on v1.", has_gold: true, answers: true, refusal: false}
  - {q: "are you SOC 2 certified", chunks: [b, c], a: "{N}The retrieved docs have no compliance section, so I can't confirm or rule that out.", gold: "The docs do not say.", has_gold: true, answers: false, refusal: true}
  - {q: "max file size and max page count for /v2/documents?", chunks: [d, e], a: "{S:d}Files are capped at 25 MB. {N}A page limit isn't documented anywhere I can see.", answers: true, refusal: true}
  - {q: "what IPs do webhooks come from", chunks: [c], a: "{N}This isn't specified in the reference. {U}Run `quill webhooks ips` to print the current list.", answers: true, refusal: true}
  - {q: "how many times are webhooks retried", chunks: [c], a: "{S:c}Retries use exponential backoff. {S:c}The same event can show up twice, so dedupe using `event_id`.", gold: "Up to 8 times", has_gold: false, answers: false, refusal: false}
  - {q: "how long are batch results kept", chunks: [d, e], a: "{N}Good thing to check before shipping. {S:e}Batches run asynchronously, and you can listen for `batch.completed`.", gold: "72 hours", has_gold: false, answers: false, refusal: false}
  - {q: "how do I rotate a key", chunks: [b], a: "{S:b}Use `quill keys rotate <id>`. {S:b}Want help planning the cutover within the 12 hours the old key stays valid?", gold: "quill keys rotate <id>", has_gold: true, answers: true, refusal: false}
  - {q: "can I stop a batch that's running", chunks: [e], a: "{S:e}No, once it's running there's no way to cancel. {U}I've opened ticket #7731 so engineering can credit the calls.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "my handler takes about 15s before returning 200. ok?", chunks: [c, d], a: "{Q}Your handler responds in roughly 15 seconds. {I:c}That's five seconds past the deadline, so it's too slow [1].", gold: "No, it must respond within 10 seconds.", has_gold: true, answers: true, refusal: false}
  - {q: "I'm on Scale and have a 60 MB PDF. which endpoint?", chunks: [d, e, a], a: "{I:d,e}Send it to `POST /v2/batches`, since 60 MB exceeds the synchronous cap but fits under 100 MB.", gold: "/v2/batches", has_gold: true, answers: true, refusal: false}
  - {q: "where's the official Ruby SDK", chunks: [g], a: "{I:g}There isn't one. {S:g}We officially support Python, Go and TypeScript.", gold: "There is no official Ruby SDK.", has_gold: true, answers: true, refusal: false}
  - {q: "are events delivered in order", chunks: [c], a: "{C:c}Events always arrive in order, though duplicates are possible. {N}Happy coding.", gold: "Not necessarily", has_gold: false, answers: true, refusal: false}
  - {q: "who can create live keys", chunks: [b, f], a: "{C:b}Any project member can. {S:b}Copy it right away, because you won't see it again.", gold: "Only project owners", has_gold: false, answers: true, refusal: false}
  - {q: "and on Hobby?", history: ["rate limit on Build?", "600 requests per minute."], chunks: [a], a: "{S:a}Hobby gets 60 a minute. {U}Short bursts of up to 100 are tolerated.", gold: "60 per minute", has_gold: true, answers: true, refusal: false}
  - {q: "what changes?", history: ["should I move to v2?", "Yes, I'd recommend it."], chunks: [g, d], a: "{S:g}You'll page with cursors rather than offsets. {N}See: Migration FAQ.", gold: "Cursor pagination and ISO 8601 timestamps", has_gold: false, answers: true, refusal: false}
  - {q: "how do I tell them apart", history: ["do you have test and live keys?", "Yes, both."], chunks: [b], a: "{N}Check the prefix. {C:b}`ql_` marks a test key and `qt_` a live one.", gold: "Test keys start with qt_, live keys with ql_.", has_gold: false, answers: true, refusal: false}
  - {q: "how are webhooks signed", chunks: [c, b], a: "{S:c}With HMAC-SHA256; read the value from `X-Quill-Signature`. {U}The digest is base64-encoded.", gold: "HMAC-SHA256", has_gold: true, answers: true, refusal: false}
