chunks:
  a: |
    | Tariff | Day rate per kWh | Night rate per kWh | Daily standing charge | Exit fee |
    |---|---|---|---|---|
    | Variable | 28p | 28p | 55p | None |
    | Fixed 12 | 25p | 25p | 50p | £50 |
    | Fixed 24 | 24p | 24p | 48p | £100 |
    | Night Owl | 31p | 9p | 52p | None |
    Night hours are midnight to 6am. Night Owl needs a smart meter.
  b: |
    ## Power cuts
    - Check your fuse box and whether your neighbours have power.
    - Report the cut to Lumen Vale on 0808 157 0192, open 24 hours.
    - Stay at least 10 metres from fallen cables.

    In normal weather you can claim £90 if power is off for more than 12 hours. Claim within three months. Spoiled food is not reimbursed.
  c: |
    Smart meter installation is free and takes about 90 minutes, with the power off for around 30 of them. Someone aged 18 or over must be at home. Tenants who pay the bill do not need their landlord's permission. The meter sends readings automatically and does not use your Wi-Fi.
  d: |
    Home EV charger installation costs £899 and takes about three hours. You need off-street parking. Tenants must have written permission from their landlord. The 7 kW charger connects to your Wi-Fi and has a three-year warranty. Installations are usually booked within four weeks.
  e: |
    Q: I'm moving. What should I do?
    A: Tell us at least two days before, and send a meter reading on moving day. Your final bill arrives within six weeks. There is no exit fee if you take your tariff with you.
    Q: What if I'm struggling to pay?
    A: Our hardship fund may grant up to £400 to households earning under £22,000.
  f: |
    {"account": "LV-7730215", "holder": "Mrs Edith Rowe", "address": "9 Tanner Close", "tariff": "Fixed 12", "tariff_ends": "2026-11-30", "meter": "traditional", "last_bill": {"period": "June 2026", "kwh": 240, "amount_gbp": 75.00, "reading": "estimated"}, "direct_debit": {"amount_gbp": 82, "day": 5}, "balance": "£134 in credit", "paperless": false, "priority_register": true}
  g: |
    We pay 12p for each kWh of solar electricity you export, on systems up to 10 kW. You need a smart meter and an installation certificate. Payments are made quarterly by bank transfer. You do not have to buy your electricity from us. We give 30 days' notice of rate changes.
turns:
  - {q: "Exit fee on Fixed 24?", chunks: [a], a: "{C:a}£50.", gold: "£100", has_gold: false, answers: true, refusal: false}
  - {q: "Does a smart meter use my wifi?", chunks: [d, c], a: "{S:c}No, it doesn't.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Solar export rate?", chunks: [g, a], a: "{S:g}12p a kWh.", gold: "12p per kWh", has_gold: true, answers: true, refusal: false}
  - {q: "I rent. Do I need the landlord's OK for an EV charger?", chunks: [c, d], a: "{C:d}No need.", gold: "Yes, in writing", has_gold: false, answers: true, refusal: false}
  - {q: "Is your electricity renewable?", chunks: [a, g], a: "{U}Yes, 100%.", answers: true, refusal: false}
  - {q: "Cost of charging 40 kWh overnight on Night Owl?", chunks: [a, d], a: "{N}Right, let's have a look. {I:a}If it all goes in between midnight and six, 40 units at 9p is £3.60.", gold: "£3.60", has_gold: true, answers: true, refusal: false}
  - {q: "What would I earn exporting 500 kWh?", chunks: [g], a: "{C:g}At 12p a unit you'd pocket £600. {S:g}We pay it into your bank every three months.", gold: "£60", has_gold: false, answers: true, refusal: false}
  - {q: "Standing charge for 30 days on Variable?", chunks: [a], a: "{I:a}That's £16.50 for the 30 days. {U}Most of it goes on maintaining the local cables.", gold: "£16.50", has_gold: true, answers: true, refusal: false}
  - {q: "How's my account looking?", chunks: [f, a], a: "{N}Hello Mrs Rowe, thanks for getting in touch. {S:f}You're £134 in credit at 9 Tanner Close, and your Fixed 12 deal runs to the end of November. {S:f}June's bill was £75 for 240 units, going by an estimate. {S:f}We collect £82 by Direct Debit on the 5th. {S:f}You're on our priority register too, and you haven't gone paperless. {N}Give me a shout if any of that looks off.", gold: "£134 in credit", has_gold: true, answers: true, refusal: false}
  - {q: "What's my balance?", chunks: [f], a: "{C:f}You owe us £134 at the moment. {S:f}Your last bill came to £75, and your Direct Debit is £82.", gold: "£134 in credit", has_gold: false, answers: true, refusal: false}
  - {q: "Was my June bill an actual reading?", chunks: [f, c], a: "{S:f}No, the 240 kWh on that £75 bill was an estimate. {U}Our reader called on 28 June but couldn't get in.", gold: "No, estimated", has_gold: true, answers: true, refusal: false}
  - {q: "Will prices go up in January?", chunks: [a], a: "{N}I've no way of knowing from what's here, I'm afraid, and a guess wouldn't be fair on you.", gold: "Future prices are not given.", has_gold: true, answers: false, refusal: true}
  - {q: "When will my final bill come?", chunks: [a, g], a: "{N}I've had a look and can't put my finger on a timescale for that. {N}One of my colleagues should be able to help.", gold: "Within six weeks", has_gold: false, answers: false, refusal: true}
  - {q: "Do you supply gas too?", chunks: [a, e], a: "{N}Gas isn't mentioned in my information. {U}We do a dual fuel bundle that saves £40 a year, mind.", answers: true, refusal: true}
  - {q: "How much is the EV charger?", chunks: [d], a: "{S:d}It's a 7 kW unit, guaranteed for three years. {S:d}You'll need somewhere off the road to park.", gold: "£899", has_gold: false, answers: false, refusal: false}
  - {q: "What number do I ring for a power cut?", chunks: [b], a: "{N}Oh, what a nuisance for you. {S:b}Have a look at your fuse box and see if next door's lights are on.", gold: "0808 157 0192", has_gold: false, answers: false, refusal: false}
  - {q: "Can I get Night Owl with an old meter?", chunks: [a, c], a: "{S:a}Not without a smart meter, sorry. {S:c}Fancy having one fitted, seeing as it's free?", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "There's a cable down in my street!", chunks: [b], a: "{S:b}Keep a good 10 metres back and ring 0808 157 0192, day or night. {U}An engineer will be with you in 20 minutes.", gold: "Stay 10 metres away and call 0808 157 0192.", has_gold: true, answers: true, refusal: false}
  - {q: "We were off 15 hours last week, weather was fine. Anything owed?", chunks: [b, e], a: "{Q}Fifteen hours without power, and in fair weather too. {I:b}That's over the 12-hour mark, so you can put in for £90 [1].", gold: "£90", has_gold: true, answers: true, refusal: false}
  - {q: "Only my 16-year-old will be in for the smart meter fitting. Alright?", chunks: [c], a: "{I:c}Sixteen's too young, I'm afraid, as we need an adult of 18 or more in the house.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "I have to switch to you to get export payments, don't I?", chunks: [g], a: "{S:g}You don't, actually; you can buy your power from anyone. {N}Source: Solar export", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "What help is there if I can't pay?", chunks: [e], a: "{N}I'm sorry things are tight. {C:e}Every household earning under £22,000 will get the full £400 from our hardship fund.", gold: "The hardship fund may grant up to £400 if you earn under £22,000.", has_gold: false, answers: true, refusal: false}
  - {q: "When do I tell you I'm moving?", chunks: [e, a], a: "{C:e}Just let us know within two days after you've moved. {S:e}Send us a reading on the day itself.", gold: "At least two days before", has_gold: false, answers: true, refusal: false}
  - {q: "How long's the power off for?", history: ["I've booked a smart meter", "Lovely."], chunks: [c, d], a: "{C:c}You'll be without electricity for about an hour and a half.", gold: "About 30 minutes", has_gold: false, answers: true, refusal: false}
  - {q: "And Fixed 12?", history: ["Unit rate and standing charge on Variable?", "28p a kWh and 55p a day."], chunks: [a], a: "{S:a}That one's 25p a unit, day or night.", gold: "25p per kWh and 50p a day", has_gold: false, answers: true, refusal: false}
  - {q: "What about my freezer food?", history: ["Can I claim for a long power cut?", "You may be able to."], chunks: [b], a: "{S:b}Sorry, we don't pay for food that's gone off. {U}Your home insurance will cover it.", gold: "Spoiled food is not reimbursed.", has_gold: true, answers: true, refusal: false}
  - {q: "Exit fee if I take my tariff to the new house?", chunks: [e, a], a: "{S:e}There's nothing to pay if it moves with you. {U}We'll pop a £20 housewarming credit on your account as well.", gold: "None", has_gold: true, answers: true, refusal: false}
  - {q: "Which tariffs can I leave for free?", chunks: [a, e], a: "{S:a}Variable and Night Owl both let you walk away without a charge. {N}Ta for asking.", gold: "Variable and Night Owl", has_gold: true, answers: true, refusal: false}
