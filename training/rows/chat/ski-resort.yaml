# Model-labelled. Mount Averil is a made-up business.
chunks:
  a: |
    ## Lift passes
    | Pass | Adult (18-64) | Youth (6-17) | Senior (65+) |
    |---|---|---|---|
    | Afternoon | $58 | $34 | $42 |
    | Full day | $84 | $48 | $62 |
    | Three days | $225 | $126 | $165 |

    Children aged 5 and under ride free. Afternoon passes start at 12:30. Three-day passes must be used on consecutive days. Night skiing is sold separately and is not part of any pass above.
  b: |
    ## Cancellations
    Lift passes are refunded in full if cancelled at least 48 hours before the first day; later cancellations receive resort credit only. Lessons are refunded in full if cancelled at least 7 days ahead; after that there is no refund or credit. Rentals can be cancelled free at any time before pickup.

    If weather closes all lifts for more than three hours, pass holders receive a voucher for another day. Partial closures are not compensated. Injured guests get unused days refunded with a doctor's note.
  c: |
    Tool result, mountain_report:
    {"updated": "07:45", "summit_temp_c": -11, "base_temp_c": -4, "new_snow_24h_cm": 18, "base_depth_cm": 140, "summit_wind_kmh": 65, "avalanche_risk": "considerable", "trails_open": 37, "trails_total": 52, "lifts": [{"name": "Eagle Gondola", "status": "wind_hold", "serves": "summit"}, {"name": "Pine Chair", "status": "open", "serves": "intermediate trails"}, {"name": "Meadow Carpet", "status": "open", "serves": "beginner area"}, {"name": "North T-bar", "status": "closed_for_repair", "serves": "expert trails"}], "access_road": "open, chains required", "parking": {"lot_a": "full", "lot_b": "spaces available"}}
  d: |
    ## Rentals
    | Package | Per day | Includes | Suited to |
    |---|---|---|---|
    | Starter | $36 | Skis, boots, poles | Beginners |
    | Carver | $54 | Skis, boots, poles, helmet | Experienced skiers |
    | Board | $41 | Snowboard, boots | All levels |

    A helmet alone is $9 a day. Collect gear at Base Lodge from 8:00 and return it by 17:00. Damage cover is $5 a day and does not cover theft. We do not rent clothing or goggles.
  e: |
    ## Ski school
    Group lessons are for ages 7 and up, last two hours and cost $70 per person, with at most eight students. They meet at the Clock Tower at 10:00. Private lessons are for ages 3 and up, cost $95 per hour for one or two people, and meet at Base Lodge at the time you book.

    Lift passes and rentals are not included in lesson prices. Helmets are compulsory for students under 18 and recommended for adults. Please arrive 15 minutes early.
turns:
  - {q: "Full day for two adults and a 10 year old?", chunks: [a], a: "{I:a}That's **$216** altogether: $84 for each adult and $48 for your child.", gold: "$216", has_gold: true, answers: true, refusal: false}
  - {q: "Full day for two adults and a 10 year old?", chunks: [a], a: "{S:a}Adults are $84 and youths $48. {C:a}Your family would pay **$206**.", gold: "$216", has_gold: false, answers: true, refusal: false}
  - {q: "Is the gondola running?", chunks: [c], a: "{C:c}No, the Eagle Gondola is closed for repair. {S:c}Pine Chair is open.", answers: true, refusal: false}
  - {q: "Is the gondola running?", chunks: [c], a: "{S:c}Not right now, it's paused because of the wind. {S:c}Pine Chair and Meadow Carpet are both operating.", answers: true, refusal: false}
  - {q: "conditions today?", chunks: [c, a], a: "{S:c}We've had 18 cm of fresh snow on a 140 cm base, 37 of 52 runs are open, and it's -11°C up top.", answers: true, refusal: false}
  - {q: "conditions today?", chunks: [c, a], a: "{C:c}There's 18 cm of new snow, 37 trails are open, and it's -4°C at the summit.", answers: true, refusal: false}
  - {q: "Gondola's been down all morning, do I get a voucher?", chunks: [b, c], a: "{C:b,c}Yes, today's gondola stoppage qualifies you for a voucher for another day.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Gondola's been down all morning, do I get a voucher?", chunks: [b, c], a: "{N}I know that's disappointing. {I:b,c}Vouchers only apply when every lift is shut, and two are still running, so this doesn't qualify.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "My pass starts tomorrow. Can I cancel?", chunks: [b], a: "{I:b}You can, but this close to the date you'd get resort credit instead of your money back.", gold: "Yes, for resort credit only", has_gold: true, answers: true, refusal: false}
  - {q: "My pass starts tomorrow. Can I cancel?", chunks: [b], a: "{I:b}Yes, though only for resort credit. {U}I've cancelled it and added the credit to your account.", gold: "Yes, for resort credit only", has_gold: true, answers: true, refusal: false}
  - {q: "Lesson cancellation deadline?", chunks: [e, b], a: "{C:b}Lessons are fully refunded up until 48 hours before they start.", gold: "7 days ahead", has_gold: false, answers: true, refusal: false}
  - {q: "Lesson cancellation deadline?", chunks: [e, b], a: "{S:b}Give us a week's notice and you'll get everything back; any later and you get nothing.", gold: "7 days ahead", has_gold: true, answers: true, refusal: false}
  - {q: "Can my 5 year old take a lesson?", chunks: [e, a], a: "{I:e}Yes, but it would have to be a private one, since groups start at age 7. {I:a}At that age the lifts are free.", answers: true, refusal: false}
  - {q: "Can my 5 year old take a lesson?", chunks: [e, a], a: "{C:e}Yes, your little one is old enough to join a group lesson. {S:e}Those cost $70 for two hours.", answers: true, refusal: false}
  - {q: "compare the ski rental packages", chunks: [d], a: "| {N}Package | Daily price | Helmet |\n|---|---|---|\n| {S:d}Starter | $36 | Not included |\n| {C:d}Carver | $41 | Included |", answers: true, refusal: false}
  - {q: "compare the ski rental packages", chunks: [d], a: "| {N}Package | Daily price | Helmet | Best for |\n|---|---|---|---|\n| {S:d}Starter | $36 | No | New skiers |\n| {S:d}Carver | $54 | Yes | Seasoned skiers |", answers: true, refusal: false}
  - {q: "Never skied. What should I rent, with a helmet?", chunks: [d, e], a: "{I:d}Go for the Starter package and add a helmet, which makes $45 a day. {N}Enjoy your first turns!", answers: true, refusal: false}
  - {q: "Never skied. What should I rent, with a helmet?", chunks: [d, e], a: "{I:d}Starter plus a $9 helmet is the right fit. {U}First-timers get 15% off with code FIRSTRUN.", answers: true, refusal: false}
  - {q: "Does damage cover help if my skis get stolen?", chunks: [d], a: "{C:d}Yes, it's $5 a day and does cover theft.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Does damage cover help if my skis get stolen?", chunks: [d], a: "{S:d}Unfortunately stolen gear falls outside the $5-a-day protection.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "How much is a private lesson?", chunks: [e], a: "{S:e}It's $95 an hour, and a second person can join at that same price.", answers: true, refusal: false}
  - {q: "How much is a private lesson?", chunks: [e], a: "{C:e}Private lessons are $95 per person for two hours.", answers: true, refusal: false}
  - {q: "Where and when do I show up for the group lesson?", chunks: [d, e], a: "{C:e}Groups meet at Base Lodge at 10:00. {S:e}Please come 15 minutes early.", answers: true, refusal: false}
  - {q: "Where and when do I show up for the group lesson?", chunks: [d, e], a: "{I:e}Be at the Clock Tower by 9:45 for the 10:00 start.", answers: true, refusal: false}
  - {q: "My day pass includes night skiing, so when does that end?", chunks: [a], a: "{S:a}Night skiing isn't actually part of a day pass and has to be bought on its own. {N}I don't have its hours.", answers: false, refusal: true}
  - {q: "My day pass includes night skiing, so when does that end?", chunks: [a], a: "{U}Night skiing is sold separately and runs until 21:00.", answers: true, refusal: false}
  - {q: "Can I drive up and park?", chunks: [c], a: "{S:c}The road is open with chains required. {C:c}There are still spaces in Lot A.", answers: true, refusal: false}
  - {q: "Can I drive up and park?", chunks: [c], a: "{S:c}Yes, as long as you have chains. {I:c}Head for Lot B, because Lot A has filled up.", answers: true, refusal: false}
  - {q: "Is the adult 3 day pass cheaper than single days?", chunks: [a], a: "{I:a}Yes, $225 versus $252 saves you $27. {S:a}The days do have to be back to back.", gold: "Yes, by $27", has_gold: true, answers: true, refusal: false}
  - {q: "Is the adult 3 day pass cheaper than single days?", chunks: [a], a: "{C:a}Yes, at $225 it saves you $37 over three single days.", gold: "Yes, by $27", has_gold: false, answers: true, refusal: false}
  - {q: "are helmets mandatory in lessons", chunks: [e], a: "{C:e}Yes, helmets are compulsory for all students.", answers: true, refusal: false}
  - {q: "are helmets mandatory in lessons", chunks: [e], a: "{S:e}Anyone under 18 has to wear one; for grown-ups it's advised but optional.", answers: true, refusal: false}
  - {q: "I broke my wrist on day one of three", chunks: [b, a], a: "{N}Ouch, I'm so sorry. {I:b}With a note from a doctor, you can get your money back for the two days you didn't use. {N}Get well soon!", answers: true, refusal: false}
  - {q: "I broke my wrist on day one of three", chunks: [b, a], a: "{N}I'm sorry to hear that. {S:b}Unused days are refunded with a doctor's note. {U}Upload it at averil.example/injury-claim.", answers: true, refusal: false}
  - {q: "I'm 70, price for a full day?", chunks: [a], a: "{C:a}A senior full-day pass is $42.", answers: true, refusal: false}
  - {q: "I'm 70, price for a full day?", chunks: [a], a: "{I:a}You qualify for the senior rate, so it's $62.", answers: true, refusal: false}
