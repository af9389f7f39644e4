# Model-labelled. Corkfield Cellars is a made-up business.
chunks:
  a: |
    Membership tiers. One case is sent every quarter.
    | | Explorer | Collector | Reserve |
    |---|---|---|---|
    | Price per case | £72 | £135 | £240 |
    | Bottles | 6 | 9 | 12 |
    | Delivery per case | £7 | Free | Free |
    | Shop discount | 5% | 10% | 20% |
    | Swap bottles | ✗ | ✓ | ✓ |
    | Free tasting evenings | ✗ | ✗ | ✓ |
  b: |
    Problems and returns. Report broken bottles within 3 days of arrival, with a photo, and we will replace them free. A parcel counts as lost if it has not come within 10 days of dispatch. Corked wine is credited if you tell us within 6 months of purchase. Unopened cases can be returned within 14 days of arrival for a £9 collection fee. If a case comes back to us after two failed deliveries, sending it again costs £12. Refunds are made within 5 working days of our receiving the return.
  c: |
    ## Managing your membership
    ### Skipping
    Skip a case under My Cellar > Upcoming at least 5 days before your billing date. You can skip up to two cases per year.
    ### Leaving
    Cancel under My Cellar > Membership. Leaving is free once you have paid for three cases; before that there is a £20 early exit fee.
    ### Referrals
    You get £15 of credit for each friend who joins. Credit expires 12 months after it is issued.
  d: |
    {"tool": "get_member", "name": "Odile Farrant", "tier": "Collector", "joined": "14 January", "credit_gbp": 30, "current_case": {"id": "CF-8821", "billed_on": "1 October", "payment": "paid", "status": "packed, awaiting dispatch", "planned_dispatch": "6 October", "estimated_arrival": "8 October"}, "next_billing": "1 January", "claim": {"wine": "Monte Arel Rioja", "reason": "corked", "amount_gbp": 16, "status": "under review"}, "preferences": "Mostly reds, no dessert wines", "notes": "Member works from home on most days. The doorbell is broken, so the driver should knock."}
  e: |
    # Delivery
    ## Where we deliver
    We deliver to mainland England, Scotland and Wales only. We cannot send wine to Northern Ireland, to islands or abroad.
    ## Signing for your case
    Someone aged 18 or over must sign. Drivers never leave wine on a doorstep or in a safe place.
    ## Hot weather
    When the forecast is above 30°C, we may hold your case for up to a week to protect the wine. We will text you if so.
turns:
  - {q: "How long do I have to report a smashed bottle?", chunks: [b, e], a: "{C:b}Send us a photo within three days of dispatch.", gold: "3 days from arrival", has_gold: false, answers: true, refusal: false}
  - {q: "How long do I have to report a smashed bottle?", chunks: [b, e], a: "{S:b}Let us know within three days of the case arriving, and include a photo.", gold: "3 days from arrival", has_gold: true, answers: true, refusal: false}
  - {q: "When does referral credit run out?", chunks: [c, d], a: "{C:c}Your credit expires 12 months after you joined the club.", answers: true, refusal: false}
  - {q: "When does referral credit run out?", chunks: [c, d], a: "{S:c}It lasts for a year from the day it's issued.", answers: true, refusal: false}
  - {q: "What does Explorer cost?", chunks: [a, c], a: "{C:a}Explorer is £72 a month, plus £7 for delivery.", answers: true, refusal: false}
  - {q: "What does Explorer cost?", chunks: [a, c], a: "{S:a}It's £72 for each quarterly case, plus £7 delivery.", answers: true, refusal: false}
  - {q: "How many times can I skip?", chunks: [c, a], a: "{S:c}You can skip a maximum of two cases a year.", gold: "Up to two cases per year", has_gold: true, answers: true, refusal: false}
  - {q: "How many times can I skip?", chunks: [c, a], a: "{C:c}You're allowed up to two skips over the lifetime of your membership.", gold: "Up to two cases per year", has_gold: false, answers: true, refusal: false}
  - {q: "What's the shop discount for Collector?", chunks: [a, d], a: "{C:a}As a Collector, you save 20% on shop orders.", gold: "10%", has_gold: false, answers: true, refusal: false}
  - {q: "What's the shop discount for Collector?", chunks: [a, d], a: "{S:a}Collectors get 10% off in the shop.", gold: "10%", has_gold: true, answers: true, refusal: false}
  - {q: "My case went back to you after two missed deliveries. Cost to resend?", chunks: [b, e], a: "{C:b}We can resend it for a £9 fee.", answers: true, refusal: false}
  - {q: "My case went back to you after two missed deliveries. Cost to resend?", chunks: [b, e], a: "{S:b}Sending it out again is £12.", answers: true, refusal: false}
  - {q: "I've paid for two cases. Can I leave for free?", chunks: [c, a], a: "{C:c}Yes, you've paid for enough cases to leave without a fee.", gold: "No, there is a £20 fee", has_gold: false, answers: true, refusal: false}
  - {q: "I've paid for two cases. Can I leave for free?", chunks: [c, a], a: "{I:c}Not just yet, so leaving now would cost you £20.", gold: "No, there is a £20 fee", has_gold: true, answers: true, refusal: false}
  - {q: "Bought a bottle 4 months ago and it's corked. Too late?", chunks: [b], a: "{I:b}Not at all, you're still in time for a credit.", answers: true, refusal: false}
  - {q: "Bought a bottle 4 months ago and it's corked. Too late?", chunks: [b], a: "{C:b}I'm sorry, that bottle was bought too long ago to be credited.", answers: true, refusal: false}
  - {q: "Yearly cost of Explorer with delivery?", chunks: [a], a: "{I:a}Four cases with delivery total £316.", gold: "£316", has_gold: true, answers: true, refusal: false}
  - {q: "Yearly cost of Explorer with delivery?", chunks: [a], a: "{C:a}A year of Explorer is £295 including delivery.", gold: "£316", has_gold: false, answers: true, refusal: false}
  - {q: "Case arrived 9 June, unopened. Return by when?", chunks: [b, c], a: "{C:b}The 14-day window closes on 25 June.", answers: true, refusal: false}
  - {q: "Case arrived 9 June, unopened. Return by when?", chunks: [b, c], a: "{I:b}You have until 23 June to return it.", answers: true, refusal: false}
  - {q: "Skip my January case", chunks: [d, c], a: "{S:c}You can skip it in My Cellar > Upcoming, at least 5 days before you're billed.", answers: true, refusal: false}
  - {q: "Skip my January case", chunks: [d, c], a: "{N}Sure thing! {U}Your January case has now been skipped.", answers: true, refusal: false}
  - {q: "I want to cancel my membership.", chunks: [c, d], a: "{N}We'll miss you. {U}I've cancelled your membership as of today.", answers: true, refusal: false}
  - {q: "I want to cancel my membership.", chunks: [c, d], a: "{N}Sorry to see you go. {S:c}You can cancel from My Cellar > Membership.", answers: true, refusal: false}
  - {q: "Has CF-8821 shipped?", chunks: [d, e], a: "{C:d}Yes, it left us on 6 October and should arrive on the 8th.", gold: "Not yet", has_gold: false, answers: true, refusal: false}
  - {q: "Has CF-8821 shipped?", chunks: [d, e], a: "{S:d}Not yet: it's packed and planned to go out on 6 October.", gold: "Not yet", has_gold: true, answers: true, refusal: false}
  - {q: "What about my corked Rioja claim?", chunks: [b, d], a: "{S:d}Your £16 claim is still being reviewed.", answers: true, refusal: false}
  - {q: "What about my corked Rioja claim?", chunks: [b, d], a: "{C:d}We've approved your claim and credited £16.", answers: true, refusal: false}
  - {q: "What happens in a heatwave?", chunks: [e], a: "{S:e}If it's forecast to top 30°C, we may hold your case for as long as a week, and we'll text you if we do.", answers: true, refusal: false}
  - {q: "What happens in a heatwave?", chunks: [e], a: "{U}Above 30°C we may hold your case for up to a week, then send it with ice packs at no charge.", answers: true, refusal: false}
  - {q: "What do I get for referring someone?", chunks: [c, a], a: "{S:c}You earn £15 in credit for every friend who signs up.", gold: "£15 credit", has_gold: true, answers: true, refusal: false}
  - {q: "What do I get for referring someone?", chunks: [c, a], a: "{U}You get £15 of credit per friend who joins, and they get a free bottle.", gold: "£15 credit", has_gold: true, answers: true, refusal: false}
  - {q: "The driver can just leave it in my porch like usual, yes?", chunks: [e, d], a: "{C:e}Yes, the driver can leave the case in your porch.", answers: true, refusal: false}
  - {q: "The driver can just leave it in my porch like usual, yes?", chunks: [e, d], a: "{S:e}I'm afraid drivers never leave wine unattended; an adult has to sign for it.", answers: true, refusal: false}
  - {q: "Since tastings are free on Collector, can I come to the next one?", chunks: [a], a: "{S:a}Free tasting evenings are a Reserve benefit, so Collector doesn't include them.", answers: true, refusal: false}
  - {q: "Since tastings are free on Collector, can I come to the next one?", chunks: [a], a: "{C:a}Absolutely, tasting evenings are free with your Collector membership.", answers: true, refusal: false}
  - {q: "Deliver to Northern Ireland?", chunks: [e, a], a: "{C:e}Yes, we do.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Deliver to Northern Ireland?", chunks: [e, a], a: "{S:e}No, sorry.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "bottles in a collector case?", chunks: [a, d], a: "{C:a}Twelve.", answers: true, refusal: false}
  - {q: "bottles in a collector case?", chunks: [a, d], a: "{S:a}Nine.", answers: true, refusal: false}
