chunks:
  a: |
    | Cover | Contents limit | Single item limit | Excess | Accidental damage | Home emergency |
    |---|---|---|---|---|---|
    | Essential | £30,000 | £1,000 | £250 | ✗ | ✗ |
    | Plus | £60,000 | £2,000 | £150 | ✓ | ✗ |
    | Premier | £100,000 | £5,000 | £100 | ✓ | ✓ |
  b: |
    Escape of water. We cover damage caused by water leaking suddenly from pipes, tanks or appliances. A £400 excess replaces your standard excess. We pay up to £5,000 to find the leak. We do not cover gradual seepage, failed sealant or the repair of the pipe itself.
  c: |
    Storm and flood. We cover damage from flooding and from winds of 55 mph or more. Your standard excess applies. Fences, gates and hedges are excluded. If your home cannot be lived in, we pay for alternative accommodation for up to 12 months. Keep damaged items until we have seen them.
  d: |
    ## Making a claim with Brackenly
    1. For theft, tell the police within 24 hours and get a crime reference.
    2. Report the claim online or on 01632 960 770 within 30 days of the incident.
    3. Send photos and receipts.

    We may appoint a loss adjuster for claims over £3,000.
  e: |
    {"claim": "BK-77105", "policyholder": "Owen Pryce", "cover": "Plus", "type": "theft", "incident_date": "2025-01-18", "items": [{"name": "laptop", "value_gbp": 900}, {"name": "camera", "value_gbp": 550}], "excess_gbp": 150, "status": "awaiting documents", "handler": "Sunita Rao", "notes": "Entry was forced through the kitchen window while the family was out. Crime reference and laptop receipt received. Still need proof of purchase for the camera."}
  f: |
    Can I cancel? Within the first 14 days you get a full refund if you have not claimed. After that we refund unused days less a £35 fee.
    Can I pay monthly? Yes, at 9% APR.
    Does it renew automatically? Yes. We write to you 21 days before.
  g: |
    Tell us if your home will be empty for more than 60 days in a row; after that, theft and water damage are not covered. You must also tell us before taking in a lodger or starting building work costing over £20,000. Clerical work from home is covered automatically. Damage by pets is never covered.
turns:
  - {q: "excess on premier", chunks: [a, b], a: "{S:a}£100.", gold: "£100", has_gold: true, answers: true, refusal: false}
  - {q: "dog chewed the sofa, covered?", chunks: [g, a], a: "{I:g}Unfortunately not.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "and on Plus?", history: ["Does Premier have home emergency?", "Yes, it does."], chunks: [a], a: "{C:a}Yes, included.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "how long can the house be empty", chunks: [d, g], a: "{C:g}30 days.", gold: "60 days in a row", has_gold: false, answers: true, refusal: false}
  - {q: "does it auto renew", chunks: [f], a: "{S:f}It does.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "washing machine hose burst and the kitchen is flooded, what now", chunks: [b, d, c], a: "{N}I'm really sorry, that's a horrible thing to deal with. {I:b}A sudden leak from your washing machine is covered as escape of water.\n\n{N}**What to do**\n1. {S:d}Tell us within 30 days, either online or by ringing 01632 960 770.\n2. {S:d}Send over pictures and receipts.\n3. {U}Get two written repair quotes, as we require both before approving work.\n\n{S:b}The excess for this kind of claim is £400 rather than your usual one. {S:d}If the damage tops £3,000, we might ask a loss adjuster to take a look. {N}Is everyone at home all right?", answers: true, refusal: false}
  - {q: "how much will i get if it's all approved", chunks: [e, a], a: "{I:e}Your laptop and camera total £1,450, so after the £150 excess you'd receive £1,300.", gold: "£1,300", has_gold: true, answers: true, refusal: false}
  - {q: "on Essential, burst pipe did £2000 damage. payout?", chunks: [a, b], a: "{Q}You're on Essential with £2,000 of damage. {C:b}We'd take off your £250 excess and pay £1,750.", gold: "£1,600", has_gold: false, answers: true, refusal: false}
  - {q: "burgled on 1 June, last day to report to you?", chunks: [d, e], a: "{N}I'm so sorry this happened. {I:d}You have until 1 July, which is 30 days on. {S:d}We'll need you to have a crime reference from the police.", gold: "1 July", has_gold: true, answers: true, refusal: false}
  - {q: "what does essential give me", chunks: [a], a: "{S:a}Essential insures contents up to £30,000, with a £1,000 cap on any one item and a £250 excess. {U}Prices start at £6 a month. {S:a}It leaves out accidental damage and home emergency.", answers: true, refusal: false}
  - {q: "why is my claim taking so long", chunks: [e, d], a: "{N}I know waiting is hard, Owen. {S:e}Claim BK-77105 is waiting on proof that you bought the camera. {S:e}We already have your crime reference and the receipt for the laptop. {S:e}Sunita Rao is handling it.", gold: "Proof of purchase for the camera is still needed.", has_gold: true, answers: true, refusal: false}
  - {q: "read me back what you have about the break in", chunks: [e], a: "{C:e}On 18 January, someone forced the back door while your family was out. {S:e}You're claiming for a £900 laptop and a £550 camera under your Plus cover. {S:e}We're still waiting for paperwork.", answers: true, refusal: false}
  - {q: "who is dealing with my claim", chunks: [e, d], a: "{S:e}Sunita Rao is looking after your January theft claim. {U}She'll phone you before 5pm tomorrow.", gold: "Sunita Rao", has_gold: true, answers: true, refusal: false}
  - {q: "is subsidence covered", chunks: [c, b], a: "{N}The policy wording I can access says nothing on subsidence, and it wouldn't be right for me to speculate. {N}Please check with one of our advisers.", gold: "The wording provided does not address subsidence.", has_gold: true, answers: false, refusal: true}
  - {q: "apr if i pay monthly", chunks: [a, g], a: "{N}I don't have the interest rate available, I'm afraid.", gold: "9%", has_gold: false, answers: false, refusal: true}
  - {q: "will my premium go up after claiming", chunks: [f, d], a: "{N}I can't see how claims affect pricing. {U}Your first claim never changes your premium, though.", answers: true, refusal: true}
  - {q: "whats the cancellation fee after 3 months", chunks: [f], a: "{N}We'd be sorry to lose you. {S:f}We always get in touch three weeks before your policy renews.", gold: "£35", has_gold: false, answers: false, refusal: false}
  - {q: "what wind speed counts as a storm", chunks: [c], a: "{N}Bad weather can be very worrying. {S:c}Please hold on to anything damaged until we've had a chance to see it.", gold: "55 mph or more", has_gold: false, answers: false, refusal: false}
  - {q: "house is flooded, we can't stay here. will you pay for somewhere", chunks: [c, d], a: "{S:c}Yes, we'll fund somewhere else to live for as long as a year while your home is uninhabitable. {S:d}Can you call 01632 960 770 to get the claim started?", gold: "Yes, for up to 12 months", has_gold: true, answers: true, refusal: false}
  - {q: "i do admin from home, need to tell you?", chunks: [g], a: "{I:g}No need, as clerical work at home is covered automatically. {U}Would you like to add our business equipment cover for £3 a month?", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "my ring is worth 3500, which level do i need", chunks: [a], a: "{I:a}For a £3,500 ring you'd need Premier. {S:a}It allows £5,000 per item, whereas Plus stops at £2,000.", gold: "Premier", has_gold: true, answers: true, refusal: false}
  - {q: "fences are covered for storms so how do I claim for mine", chunks: [c, d], a: "{S:c}I'm sorry, but fences are excluded from storm cover, along with gates and hedges [1].\n\n{N}Source: [1] Storm and flood", gold: "Fences are not covered.", has_gold: true, answers: true, refusal: false}
  - {q: "will you send someone out", history: ["my claim is about £4000", "Thanks for letting me know."], chunks: [d], a: "{C:d}Yes, a loss adjuster is mandatory for every claim above £3,000.", gold: "Possibly; an adjuster may be appointed.", has_gold: false, answers: true, refusal: false}
  - {q: "when do i tell you about a lodger", chunks: [g, f], a: "{C:g}Just let us know once they've moved in; there's no need to tell us beforehand.", gold: "Before taking them in", has_gold: false, answers: true, refusal: false}
  - {q: "do you pay for fixing the pipe too", history: ["are leaks covered", "Sudden leaks are, yes."], chunks: [b], a: "{C:b}Yes, the pipe repair is covered. {S:b}We'll also put up to £5,000 towards tracing the leak.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "bought the policy last week, no claims. full refund if i cancel?", chunks: [f], a: "{I:f}Yes, you're within the first 14 days and haven't claimed, so you'd get everything back. {U}It'll be in your account within three working days.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "what do i have to do after a theft", chunks: [d], a: "{S:d}Go to the police within a day and ask for a crime reference. {U}You must also change your locks within 48 hours.", gold: "Tell the police within 24 hours, report the claim within 30 days, and send photos and receipts.", has_gold: false, answers: true, refusal: false}
  - {q: "shower sealant has been leaking slowly for months", chunks: [b, c], a: "{N}That's a frustrating discovery. {I:b}I'm afraid we couldn't pay for this, because slow seepage and failed sealant both fall outside your cover.", gold: "Not covered", has_gold: true, answers: true, refusal: false}
