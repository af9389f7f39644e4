# Model-labelled. Foxglove Cameras is a made-up business.
chunks:
  a: |
    ## Mirrorless bodies
    | Model | Price | Sensor | Weight | Video | Weather sealed | Shots per charge |
    |---|---|---|---|---|---|---|
    | Arlo M2 | $749 | 24 MP APS-C | 380 g | 4K 30p | No | 420 |
    | Arlo M5 | $1,299 | 26 MP APS-C | 510 g | 4K 60p | Yes | 600 |
    | Kestra F1 | $2,199 | 45 MP full frame | 690 g | 8K 30p | Yes | 350 |

    Prices are for the body only. Each comes with one battery and a strap, but no memory card.
  b: |
    ## Returns and warranty
    New gear can be returned within 30 days of delivery, and used gear within 14 days. Opened new cameras carry a 10% restocking fee; opened lenses do not. Film and opened memory cards cannot be returned. We pay return shipping only when an item is faulty.

    New gear has a two-year warranty, handled by the manufacturer. Used gear has a six-month warranty, handled by our own workshop. Neither covers drops or liquid damage. Refunds reach the original payment method within 7 business days.
  c: |
    Tool result, order_lookup:
    {"order": "FC-90226", "customer": "Mei Calloway", "placed": "2026-06-10", "payment": "Mastercard ending 3071", "lines": [{"item": "Arlo M5 body", "condition": "new", "price_usd": 1299, "status": "shipped", "carrier": "Parcelwing", "estimated_delivery": "2026-06-15"}, {"item": "Arlo 35mm f/1.8 lens", "condition": "used", "price_usd": 240, "status": "backordered", "estimated_dispatch": "2026-06-24"}], "ship_to": "18 Alder Row, Tacoma", "signature_required": true, "trade_in": {"item": "Arlo M1 body", "quote_usd": 210, "status": "received_awaiting_inspection"}}
  d: |
    ## Trade-ins
    Get a quote online; it is valid for 21 days. We send a free insured label, and inspect your gear within 3 business days of arrival. Choose a bank transfer for the quoted amount, or store credit for 10% more. If the inspection lowers the quote and you decline, we send the gear back at no charge.

    We buy digital cameras and lenses. We do not buy tripods, bags or any lens with fungus. Cameras must come with a battery, though the original box is not needed.
  e: |
    ## Workshop and lab
    | Service | Price | Turnaround |
    |---|---|---|
    | Sensor cleaning, APS-C | $45 | 1 business day |
    | Sensor cleaning, full frame | $65 | 1 business day |
    | Color film developing | $11 per roll | 3 business days |
    | Black and white developing | $15 per roll | 6 business days |

    Scans cost $6 extra per roll. We keep negatives for 60 days and scans for 90 days. We do not process slide film.
turns:
  - {q: "Cheapest weather sealed body?", chunks: [a], a: "{I:a}That's the Arlo M5 at $1,299; the M2 costs less but has no sealing.", gold: "Arlo M5", has_gold: true, answers: true, refusal: false}
  - {q: "Cheapest weather sealed body?", chunks: [a], a: "{C:a}The Arlo M2 is weather sealed and costs just $749.", gold: "Arlo M5", has_gold: false, answers: true, refusal: false}
  - {q: "M5 vs F1", chunks: [a, b], a: "| | {N}Arlo M5 | Kestra F1 |\n|---|---|---|\n| {S:a}Price | $1,299 | $2,199 |\n| {S:a}Weight | 510 g | 690 g |\n| {C:a}Shots per charge | 600 | 420 |", answers: true, refusal: false}
  - {q: "M5 vs F1", chunks: [a, b], a: "| | {N}Arlo M5 | Kestra F1 |\n|---|---|---|\n| {S:a}Resolution | 26 MP | 45 MP |\n| {S:a}Battery life | 600 shots | 350 shots |\n\n{I:a}The M5 is also 180 g lighter and $900 cheaper.", answers: true, refusal: false}
  - {q: "Where's my order?", chunks: [c], a: "{S:c}Your M5 is on its way with Parcelwing and should reach 18 Alder Row on June 15. {S:c}The 35mm is on backorder and expected to leave us on June 24.", answers: true, refusal: false}
  - {q: "Where's my order?", chunks: [c], a: "{C:c}Your M5 body and 35mm lens have both shipped with Parcelwing. {S:c}A signature is required.", answers: true, refusal: false}
  - {q: "What's my trade-in worth as store credit?", chunks: [d, c], a: "{C:c,d}With the 10% bonus, your $210 quote becomes $241.", gold: "$231", has_gold: false, answers: true, refusal: false}
  - {q: "What's my trade-in worth as store credit?", chunks: [d, c], a: "{I:c,d}If the $210 quote holds up at inspection, you'd get $231 in credit.", gold: "$231", has_gold: true, answers: true, refusal: false}
  - {q: "Used lens arrived three weeks ago, can I send it back? Just don't like it", chunks: [b], a: "{N}I'm sorry it wasn't a match. {I:b}Second-hand items have a two-week return period, so that has already passed.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Used lens arrived three weeks ago, can I send it back? Just don't like it", chunks: [b], a: "{C:b}Yes, you're still inside the return window. {S:b}Opened lenses have no restocking fee.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Who handles warranty on used gear?", chunks: [b, e], a: "{C:b}Used gear has a six-month warranty, handled by the manufacturer.", answers: true, refusal: false}
  - {q: "Who handles warranty on used gear?", chunks: [b, e], a: "{S:b}We take care of it in-house, and the cover lasts half a year.", answers: true, refusal: false}
  - {q: "3 rolls of color, developed and scanned?", chunks: [e], a: "{I:e}It's $17 a roll with scans, so $51 for all three.", gold: "$51", has_gold: true, answers: true, refusal: false}
  - {q: "3 rolls of color, developed and scanned?", chunks: [e], a: "{C:e}Developing is $11 a roll and scans are $6 per order, so $39.", gold: "$51", has_gold: false, answers: true, refusal: false}
  - {q: "How much to clean the sensor on a Kestra F1?", chunks: [e, a], a: "{C:a,e}Cleaning the F1's sensor costs $45. {S:e}It takes one business day.", gold: "$65", has_gold: false, answers: true, refusal: false}
  - {q: "How much to clean the sensor on a Kestra F1?", chunks: [e, a], a: "{I:a,e}The F1 is full frame, so it's $65, with a one-business-day turnaround.", gold: "$65", has_gold: true, answers: true, refusal: false}
  - {q: "What size is the card that comes with the M2?", chunks: [a], a: "{S:a}The M2 actually ships without a card; you get a battery and a strap with the body.", answers: true, refusal: false}
  - {q: "What size is the card that comes with the M2?", chunks: [a], a: "{S:a}No card is included. {U}You can add a 64 GB one for $12 at checkout.", answers: true, refusal: false}
  - {q: "Did you get my old M1?", chunks: [c, d], a: "{S:c}Yes, it has arrived. {U}I've asked the team to move it to the front of the inspection queue.", answers: true, refusal: false}
  - {q: "Did you get my old M1?", chunks: [c, d], a: "{S:c}We did, and it's waiting to be checked over. {S:d}That happens within three business days of it reaching us.", answers: true, refusal: false}
  - {q: "is return shipping free", chunks: [b], a: "{S:b}We cover it if the item is defective, but not otherwise.", answers: true, refusal: false}
  - {q: "is return shipping free", chunks: [b], a: "{C:b}Yes, we pay return shipping on all items.", answers: true, refusal: false}
  - {q: "Do I need the box and charger to trade in a camera?", chunks: [d], a: "{S:d}The box isn't needed. {U}Cameras must come with a battery and a charger.", answers: true, refusal: false}
  - {q: "Do I need the box and charger to trade in a camera?", chunks: [d], a: "{S:d}You can skip the packaging, but do include a battery. {N}The guide says nothing about chargers.", answers: true, refusal: true}
  - {q: "how long do you hold on to negatives", chunks: [e], a: "{S:e}They're stored for 60 days, while the digital copies stay for 90.", answers: true, refusal: false}
  - {q: "how long do you hold on to negatives", chunks: [e], a: "{C:e}We keep your negatives for 90 days.", answers: true, refusal: false}
  - {q: "Opened my new M2 yesterday, the day it came. What do I get back if I return it?", chunks: [b, a], a: "{C:b}You'll get the full $749, as your camera has no restocking fee.", gold: "$674.10", has_gold: false, answers: true, refusal: false}
  - {q: "Opened my new M2 yesterday, the day it came. What do I get back if I return it?", chunks: [b, a], a: "{I:a,b}Because it's been opened, 10% comes off the $749, leaving $674.10.", gold: "$674.10", has_gold: true, answers: true, refusal: false}
  - {q: "What if you lowball me after inspection?", chunks: [d], a: "{N}That's a fair concern. {S:d}You can turn down the reduced offer and we'll ship your kit home for free.", answers: true, refusal: false}
  - {q: "What if you lowball me after inspection?", chunks: [d], a: "{U}If you decline within 48 hours, we return the gear free by overnight courier.", answers: true, refusal: false}
  - {q: "how long does developing take", chunks: [e, d], a: "{S:e}Color takes 3 business days. {U}You can follow your rolls at foxglove.example/lab-status.", answers: true, refusal: false}
  - {q: "how long does developing take", chunks: [e, d], a: "{I:e}Three to six business days, with black and white being the slower one.", answers: true, refusal: false}
  - {q: "What was my order total?", chunks: [c], a: "{I:c}The new body and used lens add up to $1,539, on your Mastercard ending 3071.", answers: true, refusal: false}
  - {q: "What was my order total?", chunks: [c], a: "{C:c}The M5 was $1,299 and the lens $210, on your Mastercard ending 3071.", answers: true, refusal: false}
