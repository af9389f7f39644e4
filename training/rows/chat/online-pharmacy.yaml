chunks:
  a: |
    Once we receive your prescription, a Wellfern pharmacist reviews it within 2 business days. If anything is unclear, we may contact your prescriber. You get a text when the medicine leaves our dispensary. Refills can be requested up to 10 days before your current supply runs out, from the Medicines tab of your account.
  b: |
    | Shipping | Price | Time after dispatch | Signature | Chilled items |
    |---|---|---|---|---|
    | Economy | $3.50 | 5-7 days | ✗ | ✗ |
    | Standard | $5.50 | 3-4 days | ✗ | ✗ |
    | Priority | $9.50 | 2 days | ✓ | ✗ |
    | Overnight | $15.50 | 1 day | ✓ | ✓ |
  c: |
    ## Returning non-prescription products
    - Unopened vitamins, skin care and first-aid products can be returned within 30 days of delivery.
    - A $4 label fee is taken from your refund.
    - Refunds go to the original payment method within 7 business days of the parcel reaching us.
  d: |
    ## Returning prescription medicines
    For safety reasons we cannot take back prescription medicines, even if sealed. If a medicine arrives damaged or is not what was prescribed, tell us within 48 hours of delivery and we will replace it free. Take unwanted medicines to a local disposal point.
  e: |
    {"order": "WF-20841", "patient": "Dana Okafor", "medicine": "Atorvastatin 20 mg", "tablets": 90, "directions": "One tablet each evening", "prescriber": "Dr. Lindqvist", "refills_left": 2, "copay_usd": 12, "shipping": "Standard", "status": "dispatched", "dispatched_on": "2025-03-04", "note": "Manufacturer changed, so tablets are now oval instead of round. Patient asked for easy-open caps."}
  f: |
    Q: Can I talk to a pharmacist?
    A: Yes. Pharmacists answer chat and phone Monday to Saturday, 8am to 8pm Eastern, at no charge.
    Q: Do you fill pet prescriptions?
    A: No, we dispense for people only.
    Q: Where do you ship?
    A: To every US state except Alaska and Hawaii.
  g: |
    Wellfern Saver costs $6 a month and takes 15% off non-prescription products for one person. Saver Family costs $11 a month and gives the same discount to up to five people at one address. Neither plan reduces insurance copays. Cancel whenever you like; benefits last to the end of the paid month.
turns:
  - {q: "how much is priority shipping", chunks: [b, a], a: "{S:b}It's $9.50.", gold: "$9.50", has_gold: true, answers: true, refusal: false}
  - {q: "and standard?", history: ["What does overnight cost?", "Overnight is $15.50."], chunks: [b], a: "{C:b}$3.50.", gold: "$5.50", has_gold: false, answers: true, refusal: false}
  - {q: "Can you fill my dog's prescription?", chunks: [a, f], a: "{S:f}No, sorry.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "do u ship to hawaii", chunks: [f, b], a: "{C:f}Yes, we do.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "How long do I have to report damaged medicine?", chunks: [c, d], a: "{S:d}48 hours from delivery.", gold: "Within 48 hours of delivery", has_gold: true, answers: true, refusal: false}
  - {q: "What would a year of Saver Family cost?", chunks: [g], a: "{S:g}The family plan is $11 monthly. {I:g}Over twelve months you'd pay $132. {N}I hope that helps with your planning.", gold: "$132", has_gold: true, answers: true, refusal: false}
  - {q: "I'm on Saver, what will $40 of vitamins cost me?", chunks: [g, c], a: "{S:g}Saver gives you 15% off products that don't need a prescription. {C:g}That brings your $40 basket down to $36.", gold: "$34", has_gold: false, answers: true, refusal: false}
  - {q: "returning an unopened $22 face cream, got it last week. how much do i get back", chunks: [d, c], a: "{Q}You received the cream last week and haven't opened it. {I:c}You'll get $18 back once the $4 label fee comes off. {S:c}The money returns to whatever you paid with.", gold: "$18", has_gold: true, answers: true, refusal: false}
  - {q: "Which shipping works for refrigerated meds?", chunks: [b, f], a: "{S:b}Overnight is the only option that carries chilled items, and it costs $15.50. {U}We pack them with gel packs that stay cold for 36 hours. {S:b}Someone will need to sign for the parcel.", gold: "Overnight", has_gold: true, answers: true, refusal: false}
  - {q: "Compare economy and priority please", chunks: [b], a: "{N}Here's how they compare:\n\n- {S:b}**Economy** is $3.50 and takes five to seven days after dispatch.\n- {S:b}**Priority** is $9.50 and takes two.\n- {C:b}Neither one needs a signature.", answers: true, refusal: false}
  - {q: "whats going on with my order", chunks: [e, a], a: "{N}Thanks for checking in, Dana. {S:e}Order WF-20841, your 90 tablets of atorvastatin 20 mg, went out on March 4 by Standard shipping. {S:e}Your copay was $12, and you still have two refills on Dr. Lindqvist's prescription. {N}Take good care.", gold: "It was dispatched on March 4.", has_gold: true, answers: true, refusal: false}
  - {q: "my pills look different!! is this a mistake", chunks: [e, d], a: "{N}I can see why that would worry you. {S:e}The note on your order says the manufacturer changed. {C:e}Your tablets used to be oval and are now round. {N}Please check with a pharmacist if you're unsure.", gold: "The manufacturer changed, so the tablets are now oval.", has_gold: false, answers: true, refusal: false}
  - {q: "Remind me what I was prescribed and how to take it", chunks: [e], a: "{S:e}Dr. Lindqvist prescribed atorvastatin at 20 mg, one tablet every evening. {U}It should be taken with food. {S:e}We sent you 90 tablets.", gold: "Atorvastatin 20 mg, one tablet each evening", has_gold: true, answers: true, refusal: false}
  - {q: "can I pay with my HSA card", chunks: [g, c], a: "{N}HSA cards aren't mentioned in the pages I can see, so I'd rather not guess. {N}Our support team can check for you.", gold: "The source does not say.", has_gold: true, answers: false, refusal: true}
  - {q: "How early can I ask for a refill?", chunks: [d, f], a: "{N}I'm sorry, I came up empty on refill timing. {S:f}You can ask a pharmacist for free, Monday through Saturday.", gold: "Up to 10 days before the supply runs out", has_gold: false, answers: false, refusal: true}
  - {q: "do you do flu shots", chunks: [f], a: "{N}I don't have any information on vaccinations. {U}However, our partner clinics offer walk-in flu shots every autumn.", answers: true, refusal: true}
  - {q: "How long does the prescription review take?", chunks: [a, b], a: "{S:a}A pharmacist looks over your prescription, and we text you as your medicine leaves the dispensary. {N}Thank you for trusting us with your care.", gold: "Up to 2 business days", has_gold: false, answers: false, refusal: false}
  - {q: "just tell me the price of saver", chunks: [g], a: "{N}Of course, it's sensible to think about costs. {S:g}You're free to cancel Saver at any point.", gold: "$6 a month", has_gold: false, answers: false, refusal: false}
  - {q: "The bottle came cracked this morning, it's my prescription syrup", chunks: [d, c], a: "{N}Oh no, I'm sorry about that. {I:d}As it only came today, you're inside the 48-hour reporting window. {S:d}Would you like to request the free replacement we offer for damaged medicine?", gold: "It will be replaced free.", has_gold: true, answers: true, refusal: false}
  - {q: "when are pharmacists available", chunks: [f, a], a: "{S:f}From 8am until 8pm Eastern, Monday to Saturday. {U}Just ring 1-800-555-0142 and press 2.", gold: "Mon-Sat, 8am-8pm Eastern", has_gold: true, answers: true, refusal: false}
  - {q: "There's 4 of us at home, would one plan cover us?", chunks: [g], a: "{I:g}Yes, your household of four fits on Saver Family. {S:g}It's $11 a month for as many as five people sharing an address.", gold: "Yes, Saver Family", has_gold: true, answers: true, refusal: false}
  - {q: "Since Saver lowers my copay, how do I join?", chunks: [g, e], a: "{N}One thing to clear up first. {S:g}Saver doesn't lower insurance copays [1]. {S:g}Its 15% discount is for non-prescription products [1]. {N}I couldn't find the sign-up steps.\n\n{N}Sources: [1] Wellfern Saver", answers: false, refusal: true}
  - {q: "what's the return window for vitamins", chunks: [c, d], a: "{C:c}You can send back unopened vitamins within 30 days of placing your order. {S:c}We deduct $4 for the label.", gold: "30 days from delivery", has_gold: false, answers: true, refusal: false}
  - {q: "Will you call my doctor?", history: ["I just sent in a prescription", "Thanks! It will be reviewed within 2 business days."], chunks: [a], a: "{C:a}Yes, we contact the prescriber for every prescription, whether or not anything is unclear. {S:a}You'll have a text from us once it ships.", gold: "Possibly, if something is unclear.", has_gold: false, answers: true, refusal: false}
  - {q: "even if its still sealed??", history: ["can i return my antibiotics", "I'm afraid prescription medicines can't be returned."], chunks: [d, c], a: "{N}I know it feels wasteful. {S:d}Even sealed prescriptions can't come back to us, for safety reasons. {U}I've added a $10 credit to your account for the trouble.", gold: "Yes, even sealed prescription medicines cannot be returned.", has_gold: true, answers: true, refusal: false}
  - {q: "where do i request refills and how early", chunks: [a, e], a: "{S:a}Head to the Medicines tab in your account. {U}You can also switch on auto-refill there.", gold: "In the Medicines tab, up to 10 days before running out", has_gold: false, answers: true, refusal: false}
  - {q: "how long for the money to come back?", history: ["I posted my sunscreen return yesterday", "Thank you for letting me know."], chunks: [c], a: "{S:c}Allow up to seven business days from when your parcel gets to us. {U}You'll get an email as soon as it's scanned in.", gold: "Within 7 business days of the parcel arriving", has_gold: true, answers: true, refusal: false}
  - {q: "thanks thats all", chunks: [], a: "{N}You're very welcome. {N}Wishing you good health!", answers: false, refusal: false}
