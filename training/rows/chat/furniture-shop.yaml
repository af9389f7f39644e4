chunks:
  a: |
    | Sofa | Width | Depth | Seats | Price | Lead time |
    |---|---|---|---|---|---|
    | Fenn | 160 cm | 88 cm | 2 | €690 | 2 weeks |
    | Marlo | 210 cm | 95 cm | 3 | €980 | 4 weeks |
    | Osta | 225 cm | 102 cm | 3 | €1,240 | 6 weeks |
    | Brekke corner | 280 cm | 165 cm | 5 | €1,890 | 8 weeks |
  b: |
    ## Delivery
    - **Doorstep:** €39, free on orders over €1,000.
    - **Room of choice:** €69, up to the third floor without a lift.
    - **White glove:** €119, with assembly and packaging removal.

    We deliver Monday to Saturday. The driver calls 30 minutes before arrival. Old sofas can be taken away for €50.
  c: |
    Stock furniture from Oak & Tallow can be returned within 30 days of delivery if it is unused and in its original packaging. Collection costs €45; returns brought to a showroom are free. Made-to-order and clearance pieces cannot be returned unless faulty. Refunds take up to 10 days.
  d: |
    Mattresses come with a 100-night trial. We ask you to sleep on yours for at least 21 nights before returning it, and a protector must be used throughout. Collection is free. Returned mattresses are donated to shelters. The trial is limited to one per household per year.
  e: |
    Q: What does the warranty cover?
    A: Sofa frames for 10 years, cushions and springs for 3 years, and fabric for 1 year. Pet damage and sun fading are excluded. The warranty is not transferable.
    Q: How do I care for oak?
    A: Oil it every six months, wipe with a damp cloth and avoid silicone sprays.
  f: |
    {"order": "OT-55092", "customer": "Lena Brandt", "items": [{"name": "Marlo sofa", "colour": "moss green", "qty": 1, "price": 980}, {"name": "Tove side table", "finish": "walnut", "qty": 2, "price": 110}], "delivery": "white glove", "slot": "2026-10-17 08:00-12:00", "paid": 400, "balance": 919, "status": "in production", "instructions": "Second floor, no lift. Bell is broken, please phone. Use the courtyard entrance."}
  g: |
    Interest-free credit is available on orders of €600 or more, over 6 or 12 months, subject to a credit check. A 10% deposit is due at checkout. Applicants must be at least 21. Gift cards are valid for two years and cannot be used to pay the deposit.
turns:
  - {q: "How wide is the Marlo?", chunks: [a], a: "{C:a}**225 cm**", gold: "210 cm", has_gold: false, answers: true, refusal: false}
  - {q: "Do you deliver Saturdays?", chunks: [b, c], a: "{S:b}**Yes.**", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Frame warranty on sofas?", chunks: [e], a: "{S:e}A decade.", gold: "10 years", has_gold: true, answers: true, refusal: false}
  - {q: "Cost to collect a mattress return?", chunks: [c, d], a: "{C:d}€45.", gold: "Free", has_gold: false, answers: true, refusal: false}
  - {q: "Are the Fenn's covers washable?", chunks: [a, e], a: "{U}Yes, at 30°C.", answers: true, refusal: false}
  - q: "Fenn with white glove and taking my old sofa, total?"
    chunks: [a, b]
    a: |
      ### {N}Cost breakdown
      - {S:a}Fenn: **€690**
      - {S:b}White glove service: **€119**
      - {S:b}Old sofa removal: **€50**

      {I:a,b}**Total: €859**
    gold: "€859"
    has_gold: true
    answers: true
    refusal: false
  - {q: "What deposit for the Osta on credit?", chunks: [g, a], a: "{S:g}You put down **10%** when you check out. {C:a,g}On the Osta, that's **€142**.", gold: "€124", has_gold: false, answers: true, refusal: false}
  - {q: "Will the Brekke fit on a 2.5 m wall?", chunks: [a], a: "{I:a}**No**, it's 2.8 m across, so it would overshoot by 30 cm. {I:a}The Osta, at 2.25 m, would fit.", gold: "No", has_gold: true, answers: true, refusal: false}
  - q: "Tell me about the Osta"
    chunks: [a, e]
    a: |
      ## {N}The Osta
      - {S:a}**Size:** 225 × 102 cm
      - {S:a}**Seats:** three
      - {U}**Filling:** duck feather over foam
      - {S:a}**Price:** €1,240
    answers: true
    refusal: false
  - {q: "What's in my order and when's it coming?", chunks: [f, b], a: "{S:f}Order **OT-55092** is a moss green Marlo plus a pair of walnut Tove side tables, and it's being made now. {S:f}White glove delivery is booked for the morning of **17 October**, between 8 and noon. {S:f}You've paid €400, with €919 still to go.", gold: "A Marlo sofa and two Tove side tables, 17 October 08:00-12:00", has_gold: true, answers: true, refusal: false}
  - {q: "How much do I still owe?", chunks: [f], a: "{C:f}You've paid €919 so far, leaving **€400** outstanding. {S:f}Your Marlo and side tables are in production.", gold: "€919", has_gold: false, answers: true, refusal: false}
  - {q: "Does the driver know how to get in?", chunks: [f, b], a: "{S:f}Your order says to come through the **courtyard** and to ring your phone, as the doorbell doesn't work. {S:f}It also flags that you're on the second floor without a lift. {U}We've assigned a three-person crew for the stairs.", answers: true, refusal: false}
  - {q: "Where is your oak sourced?", chunks: [e], a: "{N}**Sourcing details** aren't part of the help articles I can search. {N}Is there something else I can look up?", gold: "Not covered.", has_gold: true, answers: false, refusal: true}
  - {q: "How long are gift cards valid?", chunks: [c, b], a: "{N}I drew a blank on gift card expiry. {N}Please check with our team.", gold: "Two years", has_gold: false, answers: false, refusal: true}
  - {q: "Can I get fabric samples?", chunks: [a], a: "{N}I have no information about samples. {U}You can order **five free swatches** from any product page.", answers: true, refusal: true}
  - {q: "How long's the wait for a Brekke?", chunks: [a, b], a: "{N}Lovely choice! {S:a}The **Brekke corner** has room for five and sells for €1,890.", gold: "8 weeks", has_gold: false, answers: false, refusal: false}
  - {q: "How often should I oil my oak table?", chunks: [e], a: "### {N}Oak care\n{S:e}Clean it with a damp cloth and steer clear of silicone sprays.", gold: "Every six months", has_gold: false, answers: false, refusal: false}
  - q: "Can I try a mattress out?"
    chunks: [d, c]
    a: |
      ## {S:d}Try it for 100 nights
      1. {S:d}Keep a protector on it the whole time.
      2. {S:d}Give it three weeks at minimum.
      3. {S:d}If it's not for you, we pick it up at no charge.
    gold: "Yes, there is a 100-night trial."
    has_gold: true
    answers: true
    refusal: false
  - q: "When is doorstep delivery free?"
    chunks: [b]
    a: |
      {S:b}Whenever you spend more than **€1,000**.

      {U}Happy shopping, and enjoy 10% off with code NEST10!
    gold: "On orders over €1,000"
    has_gold: true
    answers: true
    refusal: false
  - {q: "I'm 19 and want the Marlo on credit", chunks: [g, a], a: "{Q}You've said you're 19. {I:g}Unfortunately that rules out credit, which starts at **age 21**.", gold: "Not eligible; applicants must be 21.", has_gold: true, answers: true, refusal: false}
  - {q: "My cat shredded the sofa arm after 4 months. Covered?", chunks: [e, c], a: "{N}Oh dear, what a shame. {I:e}Your cat's handiwork **isn't covered**, even inside the one-year fabric warranty. {U}We sell replacement arm covers from €35.", gold: "No, pet damage is excluded.", has_gold: true, answers: true, refusal: false}
  - {q: "Room of choice includes assembly, so how long does the assembly take?", chunks: [b], a: "{C:b}Your Room of choice crew will assemble everything as part of the €69. {N}I don't have timings for it, though.", gold: "Assembly is part of White glove, not Room of choice.", has_gold: false, answers: false, refusal: true}
  - q: "Return rules for stock furniture?"
    chunks: [c, d]
    a: |
      **{N}Returns at a glance**
      - {C:c}You have 30 days from the date of purchase
      - {S:c}Items must be unused and in the packaging they came in
      - {S:c}Drop-off at a showroom costs nothing
    gold: "Within 30 days of delivery, unused, in original packaging"
    has_gold: false
    answers: true
    refusal: false
  - {q: "Can clearance items be returned?", chunks: [c], a: "{C:c}**No**, not even if they're faulty. {N}Sorry to disappoint.", gold: "Only if faulty", has_gold: false, answers: true, refusal: false}
  - {q: "What happens to it afterwards?", history: ["I'd like to return my mattress", "No problem."], chunks: [d], a: "{S:d}We give it to a shelter [1].\n\n{N}**Sources:** [1] Mattress trial", gold: "It is donated.", has_gold: true, answers: true, refusal: false}
  - {q: "And the Fenn?", history: ["Price and lead time of the Marlo?", "€980, 4 weeks."], chunks: [a, g], a: "{S:a}The Fenn is **€690**.", gold: "€690, 2 weeks", has_gold: false, answers: true, refusal: false}
  - {q: "Will they warn me first?", history: ["My delivery is tomorrow", "Exciting!"], chunks: [b], a: "{S:b}Yes, expect a call from the driver **half an hour** ahead. {U}You can follow the van live at [our tracker](https://oaktallow.example/track).", gold: "Yes, 30 minutes before", has_gold: true, answers: true, refusal: false}
  - {q: "If I sell my sofa does the buyer get the warranty?", chunks: [e, g], a: "{S:e}Sorry, the warranty can't be passed to a new owner.", gold: "No", has_gold: true, answers: true, refusal: false}
