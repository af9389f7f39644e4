# Model-labelled. Larkfield Eyecare is a made-up business.
chunks:
  a: |
    ## Appointments
    A standard eye test costs £28 and takes 25 minutes. A retinal scan can be added for £12. A contact lens fitting costs £45, takes 50 minutes and includes a week of trial lenses. Eye tests are free for under-16s and for people aged 60 or over; scans and fittings are charged at every age.

    We recommend a test every two years, or every year if you have diabetes. Cancel at least 24 hours ahead, or a £15 fee applies. Bring your current glasses.
  b: |
    ## Lenses
    Prices are per pair, on top of the frame.

    | Lens | Price | Suits prescriptions up to | Ready in | Anti-glare |
    |---|---|---|---|---|
    | Standard | £30 | ±2.00 | 3 working days | £20 extra |
    | Slim | £65 | ±5.00 | 5 working days | Included |
    | Ultra | £110 | ±9.00 | 8 working days | Included |

    All lenses have a scratch-resistant coating. Tints can be added to Standard and Slim lenses only, for £25.
  c: |
    ## Returns and guarantees
    Prescription glasses are made to order and cannot be refunded for a change of mind, but you may exchange them once within 30 days of collection. Non-prescription sunglasses can be refunded within 14 days of purchase if unworn. Contact lenses can be refunded within 60 days if the box is sealed.

    Frames are guaranteed against manufacturing faults for 24 months, and lens coatings for 12 months. Accidental damage is not covered. Adjustments and replacement nose pads are free for life in any branch.
  d: |
    Tool result, find_order:
    {"order": "LE-30418", "customer": "Owen Pryce", "branch": "Castle Street", "placed": "2026-04-07", "items": [{"frame": "Marlow", "colour": "tortoiseshell", "lens": "Slim", "use": "distance", "price_gbp": 154, "status": "ready_for_collection"}, {"frame": "Tern", "colour": "matt black", "lens": "Standard", "use": "reading", "price_gbp": 89, "status": "at_lab"}], "total_gbp": 243, "deposit_paid_gbp": 100, "balance_due": "on collection", "contact_by": "text message", "last_eye_test": "2026-04-07", "optometrist": "Hana Sethi", "next_appointment": null, "lens_plan_member": false}
  e: |
    ## Contact lens plan
    Daily lenses cost £32 a month and monthly lenses £17 a month, paid by Direct Debit. Lenses are posted free every three months. Cleaning solution is included with monthly lenses. Members get 20% off frames, but not off spectacle lenses.

    There is no minimum term: cancel with one month's notice by telling your branch. You may pause for up to two months a year. We can only send lenses if you have had a contact lens check in the past 12 months.
turns:
  - {q: "I'm 64. What would a test plus the scan cost me?", chunks: [a], a: "{I:a}Just £12: at your age the test itself is free, so you only pay for the scan.", gold: "£12", has_gold: true, answers: true, refusal: false}
  - {q: "I'm 64. What would a test plus the scan cost me?", chunks: [a], a: "{C:a}Good news, at your age both the test and the scan are free.", gold: "£12", has_gold: false, answers: true, refusal: false}
  - {q: "Are my glasses ready?", chunks: [d, b], a: "{C:d}Yes, your Marlow and Tern glasses are both waiting at Castle Street.", gold: "Only the Marlow pair", has_gold: false, answers: true, refusal: false}
  - {q: "Are my glasses ready?", chunks: [d, b], a: "{S:d}Your tortoiseshell Marlow distance pair can be picked up at Castle Street, but the Tern readers are still with the lab.", gold: "Only the Marlow pair", has_gold: true, answers: true, refusal: false}
  - {q: "What do I still owe?", chunks: [d], a: "{I:d}There's £143 left to pay when you pick up, after your £100 deposit.", gold: "£143", has_gold: true, answers: true, refusal: false}
  - {q: "What do I still owe?", chunks: [d], a: "{S:d}You've put down £100 of the £243. {C:d}That leaves £153 due on collection.", gold: "£143", has_gold: false, answers: true, refusal: false}
  - {q: "Slim or Ultra, what's the difference?", chunks: [b], a: "| | {N}Slim | Ultra |\n|---|---|---|\n| {S:b}Price | £65 | £110 |\n| {C:b}Ready in | 3 working days | 8 working days |\n| {S:b}Anti-glare | Included | Included |", answers: true, refusal: false}
  - {q: "Slim or Ultra, what's the difference?", chunks: [b], a: "| | {N}Slim | Ultra |\n|---|---|---|\n| {S:b}Cost per pair | £65 | £110 |\n| {S:b}Strongest prescription | ±5.00 | ±9.00 |\n| {S:b}Tint available | Yes | No |", answers: true, refusal: false}
  - {q: "My prescription is -6.50, which lens?", chunks: [b, a], a: "{I:b}You'll want Ultra, the only one of the three that goes that strong. {S:b}It's £110 with anti-glare thrown in.", gold: "Ultra", has_gold: true, answers: true, refusal: false}
  - {q: "My prescription is -6.50, which lens?", chunks: [b, a], a: "{C:b}Slim lenses will suit your prescription nicely. {S:b}They cost £65 a pair.", gold: "Ultra", has_gold: false, answers: true, refusal: false}
  - {q: "Collected my prescription glasses last week and I hate the look", chunks: [c], a: "{N}Oh no, I'm sorry! {C:c}You can get a refund within 30 days of collection.", answers: true, refusal: false}
  - {q: "Collected my prescription glasses last week and I hate the look", chunks: [c], a: "{N}Sorry they're not what you hoped. {I:c}We can't give your money back for that, but you're still in time for a one-off swap.", answers: true, refusal: false}
  - {q: "The coating is peeling after 18 months. Covered?", chunks: [c, b], a: "{I:c}I'm afraid not, as the guarantee on coatings ran out after the first year.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "The coating is peeling after 18 months. Covered?", chunks: [c, b], a: "{C:c}Yes, lens coatings are guaranteed for 24 months.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "How often do plan lenses arrive?", chunks: [e], a: "{C:e}We post them free of charge every three weeks.", answers: true, refusal: false}
  - {q: "How often do plan lenses arrive?", chunks: [e], a: "{S:e}They're mailed out quarterly, with nothing to pay for postage.", answers: true, refusal: false}
  - {q: "How do I get out of the 12 month lens contract?", chunks: [e, c], a: "{S:e}You aren't actually tied in for any set period. {S:e}Just let your branch know a month ahead.", answers: true, refusal: false}
  - {q: "How do I get out of the 12 month lens contract?", chunks: [e, c], a: "{S:e}There's no minimum term, only a month's notice. {U}Call our plan team on 01632 960 418 to give it.", answers: true, refusal: false}
  - {q: "Do I have an appointment coming up?", chunks: [a, d], a: "{S:d}There was nothing in the diary. {U}I've now booked you in with Hana Sethi at Castle Street.", answers: true, refusal: false}
  - {q: "Do I have an appointment coming up?", chunks: [a, d], a: "{S:d}Nothing is booked at the moment; your last test was on 7 April 2026 with Hana Sethi.", answers: true, refusal: false}
  - {q: "how long do glasses take to make", chunks: [b], a: "{I:b}Anywhere from 3 to 8 working days, depending on the lens you pick.", answers: true, refusal: false}
  - {q: "how long do glasses take to make", chunks: [b], a: "{S:b}Standard lenses take 3 working days. {U}We also offer a same-day service for £15.", answers: true, refusal: false}
  - {q: "What's in a contact lens fitting?", chunks: [a, e], a: "{U}It costs £45 and includes a week of trial lenses and a travel case.", answers: true, refusal: false}
  - {q: "What's in a contact lens fitting?", chunks: [a, e], a: "{S:a}It's a 50-minute visit for £45, and you get seven days' worth of lenses to try.", answers: true, refusal: false}
  - {q: "Can any lens be tinted? What colours?", chunks: [b], a: "{S:b}Standard and Slim can be tinted for £25, but Ultra can't. {N}I don't have a list of colours, sorry.", answers: true, refusal: true}
  - {q: "Can any lens be tinted? What colours?", chunks: [b], a: "{C:b}All of our lenses can be tinted for £25. {N}The colours aren't listed here.", answers: true, refusal: true}
  - {q: "Yearly cost of dailies on the plan?", chunks: [e], a: "{C:e}At £32 a month, dailies add up to £364 a year.", gold: "£384", has_gold: false, answers: true, refusal: false}
  - {q: "Yearly cost of dailies on the plan?", chunks: [e], a: "{I:e}Twelve payments of £32 make £384 a year.", gold: "£384", has_gold: true, answers: true, refusal: false}
  - {q: "Do I get the member discount on frames?", chunks: [e, d], a: "{I:d,e}Not at present: the 20% saving is for contact lens plan members, and your record shows you haven't joined.", answers: true, refusal: false}
  - {q: "Do I get the member discount on frames?", chunks: [e, d], a: "{C:d}Yes, you're on the contact lens plan, so you get 20% off frames.", answers: true, refusal: false}
  - {q: "My test is in three hours and I can't make it", chunks: [a], a: "{N}No problem! {C:a}You're giving us enough notice, so there's no charge to cancel.", answers: true, refusal: false}
  - {q: "My test is in three hours and I can't make it", chunks: [a], a: "{N}Thanks for letting us know. {I:a}As it's less than a day away, cancelling will cost £15.", answers: true, refusal: false}
  - {q: "can I return contacts", chunks: [e, c], a: "{S:c}Yes, you have 60 days to get your money back, provided the box hasn't been opened.", answers: true, refusal: false}
  - {q: "can I return contacts", chunks: [e, c], a: "{C:c}Sealed boxes of contact lenses are only refundable for 14 days.", answers: true, refusal: false}
  - {q: "I'm diabetic, how often should I come in?", chunks: [a], a: "{U}We recommend a test every year, and we'll send the results to your GP.", gold: "Every year", has_gold: true, answers: true, refusal: false}
  - {q: "I'm diabetic, how often should I come in?", chunks: [a], a: "{I:a}With diabetes we suggest an annual check, twice as often as usual. {N}Take care!", gold: "Every year", has_gold: true, answers: true, refusal: false}
  - {q: "Which lenses did I order for reading?", chunks: [d, b], a: "{S:d}Your reading pair has Standard lenses in a matt black Tern frame and came to £89.", answers: true, refusal: false}
  - {q: "Which lenses did I order for reading?", chunks: [d, b], a: "{C:d}You chose Slim lenses in the matt black Tern frame, for £89.", answers: true, refusal: false}
