# Model-labelled. Pipewright CRM is a made-up business.
chunks:
  a: |
    Pipewright pricing
    | | Starter | Growth | Scale |
    |---|---|---|---|
    | Per user per month | $14 | $32 | $58 |
    | Contacts per account | 2,500 | 25,000 | 200,000 |
    | Storage per account | 5 GB | 50 GB | 500 GB |
    | Email sequences | ✗ | ✓ | ✓ |
    | Single sign-on | ✗ | ✗ | ✓ |
    Scale requires at least 10 users. Registered nonprofits with fewer than 25 staff get 30% off; larger ones pay the list price.
  b: |
    Billing terms. The free trial lasts 21 days from sign-up. Annual plans can be refunded within 30 days of the first invoice. Monthly plans are not refundable. After you cancel, we keep your data for 60 days from the end of the paid period. An unpaid account becomes read-only 10 days after the invoice due date. Reactivating a suspended account costs $50, and restoring from a backup costs $120. Admins can cancel or change seats under Settings > Subscription.
  c: |
    # Managing contacts
    ## Importing
    Upload a CSV of up to 10,000 rows per file under Contacts > Import. Duplicates are matched by email address. An import can be undone within 48 hours of finishing.
    ## Deleting
    Deleted contacts stay in the Recycle Bin for 30 days from deletion. Restore them under Contacts > Recycle Bin.
    ## Merging
    Merging two contacts keeps the notes from both. A merge cannot be undone.
    ## Exporting
    Only admins can export contacts.
  d: |
    {"tool": "get_workspace", "name": "Fenlow Design", "plan": "Growth", "billing": "monthly", "seats_bought": 12, "seats_in_use": 9, "contacts": 18400, "invoice": {"id": "PW-7715", "amount_usd": 384, "issued": "November 1", "due": "November 15", "status": "open, unpaid"}, "import_job": {"file": "expo-leads.csv", "rows": 3100, "status": "queued, not started"}, "last_action": {"type": "resend_invite", "by": "assistant", "to": "marta@fenlow.example", "result": "sent"}, "notes": "The owner is considering Scale for next year and has asked for a demonstration of the reporting tools."}
  e: |
    ## Support
    Starter customers get email support, with a reply within 2 business days. Growth adds live chat on weekdays. Scale adds phone support around the clock.
    ## API limits
    Each account can make 600 requests per minute. Requests above the limit receive a 429 response. API keys expire 180 days after creation.
    ## Calendar sync
    Meetings sync in both directions every 15 minutes. Private events are never copied into Pipewright.
turns:
  - {q: "How long do you hold our data if we cancel?", chunks: [b, c], a: "{C:b}Your data is kept for 60 days from the day you click cancel.", gold: "60 days from the end of the paid period", has_gold: false, answers: true, refusal: false}
  - {q: "How long do you hold our data if we cancel?", chunks: [b, c], a: "{S:b}We hold it for 60 days after your paid period ends.", gold: "60 days from the end of the paid period", has_gold: true, answers: true, refusal: false}
  - {q: "When does an unpaid account go read-only?", chunks: [b, d], a: "{S:b}That happens ten days after the invoice falls due.", answers: true, refusal: false}
  - {q: "When does an unpaid account go read-only?", chunks: [b, d], a: "{C:b}It turns read-only ten days after the invoice is issued.", answers: true, refusal: false}
  - {q: "Storage on Growth?", chunks: [a, d], a: "{C:a}On Growth, you get 50 GB per user.", gold: "50 GB per account", has_gold: false, answers: true, refusal: false}
  - {q: "Storage on Growth?", chunks: [a, d], a: "{S:a}Growth gives your whole account 50 GB.", gold: "50 GB per account", has_gold: true, answers: true, refusal: false}
  - {q: "What's the API rate limit?", chunks: [e, a], a: "{S:e}Your account can send up to 600 requests a minute.", answers: true, refusal: false}
  - {q: "What's the API rate limit?", chunks: [e, a], a: "{C:e}The limit is 600 requests per hour for each account.", answers: true, refusal: false}
  - {q: "How many seats are we actually using?", chunks: [d, a], a: "{S:d}You're using 9 of your 12 seats.", gold: "9", has_gold: true, answers: true, refusal: false}
  - {q: "How many seats are we actually using?", chunks: [d, a], a: "{C:d}Fenlow Design has 12 seats in use.", gold: "9", has_gold: false, answers: true, refusal: false}
  - {q: "cost of a backup restore", chunks: [b, c], a: "{C:b}We charge $50 to restore a backup.", answers: true, refusal: false}
  - {q: "cost of a backup restore", chunks: [b, c], a: "{S:b}Restoring from a backup is $120.", answers: true, refusal: false}
  - {q: "We're a registered nonprofit with 40 staff. Discount?", chunks: [a, b], a: "{I:a}Unfortunately your organization is too large for the nonprofit discount.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "We're a registered nonprofit with 40 staff. Discount?", chunks: [a, b], a: "{C:a}Great news, your organization qualifies for 30% off.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "I deleted a contact two weeks ago. Can I get it back?", chunks: [c, b], a: "{I:c}Yes, it'll still be there under Contacts > Recycle Bin.", answers: true, refusal: false}
  - {q: "I deleted a contact two weeks ago. Can I get it back?", chunks: [c, b], a: "{C:c}Sorry, it's been too long, so that contact has left the Recycle Bin.", answers: true, refusal: false}
  - {q: "Monthly cost for 7 people on Growth?", chunks: [a], a: "{I:a}Seven users come to $224 a month.", gold: "$224", has_gold: true, answers: true, refusal: false}
  - {q: "Monthly cost for 7 people on Growth?", chunks: [a], a: "{C:a}At $32 each, your team would pay $244 monthly.", gold: "$224", has_gold: false, answers: true, refusal: false}
  - {q: "We have 18,400 contacts on Growth. How many more fit?", chunks: [a, d], a: "{I:a}There's room for another 6,600.", answers: true, refusal: false}
  - {q: "We have 18,400 contacts on Growth. How many more fit?", chunks: [a, d], a: "{C:a}You can add 7,600 more before reaching the 25,000 limit.", answers: true, refusal: false}
  - {q: "Drop us to 9 seats", chunks: [d, b], a: "{U}I've reduced your subscription to 9 seats.", answers: true, refusal: false}
  - {q: "Drop us to 9 seats", chunks: [d, b], a: "{S:b}An admin can change the seat count in Settings > Subscription.", answers: true, refusal: false}
  - {q: "Marta never got her invite", chunks: [d, e], a: "{S:d}I've just resent it to marta@fenlow.example.", answers: true, refusal: false}
  - {q: "Marta never got her invite", chunks: [d, e], a: "{U}I've resent Marta's invite and given her admin rights.", answers: true, refusal: false}
  - {q: "Is my expo import done?", chunks: [d, c], a: "{C:d}Yes, all 3,100 rows of expo-leads.csv have been imported.", gold: "No, it is queued", has_gold: false, answers: true, refusal: false}
  - {q: "Is my expo import done?", chunks: [d, c], a: "{S:d}No, expo-leads.csv is in the queue and hasn't started.", gold: "No, it is queued", has_gold: true, answers: true, refusal: false}
  - {q: "status of PW-7715?", chunks: [b, d], a: "{S:d}It's still open, with $384 to pay by November 15.", answers: true, refusal: false}
  - {q: "status of PW-7715?", chunks: [b, d], a: "{C:d}Invoice PW-7715 was paid on November 15, for $384.", answers: true, refusal: false}
  - {q: "How often does the calendar sync?", chunks: [e], a: "{S:e}It syncs both ways every quarter of an hour.", gold: "Every 15 minutes", has_gold: true, answers: true, refusal: false}
  - {q: "How often does the calendar sync?", chunks: [e], a: "{U}Meetings sync every 15 minutes, or instantly if you press Sync Now.", gold: "Every 15 minutes", has_gold: true, answers: true, refusal: false}
  - {q: "How do you spot duplicates on import?", chunks: [c, d], a: "{U}Duplicates are matched by email address and listed in a downloadable report.", answers: true, refusal: false}
  - {q: "How do you spot duplicates on import?", chunks: [c, d], a: "{S:c}We match them on email address.", answers: true, refusal: false}
  - {q: "Merges can be reversed, so it's safe to try one, right?", chunks: [c], a: "{S:c}Careful, a merge is permanent and can't be reversed.", answers: true, refusal: false}
  - {q: "Merges can be reversed, so it's safe to try one, right?", chunks: [c], a: "{C:c}Right, you can undo a merge within 48 hours.", answers: true, refusal: false}
  - {q: "When does my 30-day trial start?", chunks: [b, a], a: "{S:b}It starts at sign-up, but it runs for 21 days, not 30.", answers: true, refusal: false}
  - {q: "When does my 30-day trial start?", chunks: [b, a], a: "{C:b}Your 30-day trial begins as soon as you sign up.", answers: true, refusal: false}
  - {q: "SSO on Growth?", chunks: [a, e], a: "{C:a}Yes.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "SSO on Growth?", chunks: [a, e], a: "{S:a}No, only on Scale.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Can non-admins export contacts?", chunks: [c, b], a: "{S:c}No.", answers: true, refusal: false}
  - {q: "Can non-admins export contacts?", chunks: [c, b], a: "{C:c}Yes, they can.", answers: true, refusal: false}
