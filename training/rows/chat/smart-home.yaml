chunks:
  a: |
    | Camera | Price | Video | Power | Outdoor | Local storage |
    |---|---|---|---|---|---|
    | Peek Mini | $39 | 1080p | Plug-in | ✗ | ✗ |
    | Peek Indoor | $69 | 2K | Plug-in | ✗ | ✓ |
    | Peek Outdoor | $129 | 2K | Battery | ✓ | ✓ |
    | Peek Flood | $199 | 4K | Hardwired | ✓ | ✓ |
  b: |
    ## Reset the Hearthly Hub
    1. Leave the hub plugged in.
    2. Hold the rear button for 15 seconds, until the light flashes amber.
    3. Wait about two minutes for a solid blue light.
    4. In the app, tap Add Device.

    A reset erases all paired devices and routines.
  c: |
    ## Reset the Hearthly Plug
    1. Put the plug in a socket.
    2. Hold the side button for 5 seconds, until the light flashes white.
    3. In the app, tap Add Device.

    Schedules are kept in your account. The plug works only on 2.4 GHz Wi-Fi, is for indoor use and handles up to 1,800 W.
  d: |
    Hearthly Cloud Solo costs $4 a month for one camera and stores clips for 30 days. Cloud Home costs $12 a month for unlimited cameras at one address, stores clips for 60 days and adds package detection. Live view and motion alerts work without any subscription.
  e: |
    {"device": "Peek Outdoor", "nickname": "Back Gate", "owner": "Ivy Chen", "firmware": "3.2.1", "update_available": true, "battery_percent": 18, "signal": "weak", "night_vision": true, "audio_recording": false, "plan": "Cloud Solo", "purchased": "2024-06-10", "diagnostic": "Went offline 6 times this week. Frequent motion events from a tree branch are draining the battery."}
  f: |
    Hearthly devices carry a two-year warranty from the date of purchase when bought from us or an authorised seller. We may repair or replace a faulty unit at our discretion. Water damage to indoor products is excluded. You can return any device within 45 days for a full refund.
  g: |
    How long does the Peek Outdoor battery last? Up to 6 months, less in cold weather. Recharging by USB-C takes 5 hours.
    Can I share access? Yes, with up to 8 people. Guests can watch but cannot delete clips.
    Do routines run without internet? Yes, they run on the hub.
turns:
  - {q: "how do i factory reset the hub", chunks: [c, b], a: "{N}No problem, let's do it together.\n\n### {N}Before you start\n{S:b}Resetting wipes every routine and every device you've paired.\n\n### {N}Steps\n1. {S:b}Keep the hub connected to power.\n2. {S:b}Press the button on the back for **15 seconds**, letting go when you see amber flashing.\n3. {S:b}Give it a couple of minutes to turn steady blue.\n4. {S:b}Open the app and choose **Add Device**.\n\n{N}If you get stuck at any point, tell me what the light is doing and we'll go from there.", gold: "Hold the rear button for 15 seconds until it flashes amber, wait for blue, then tap Add Device.", has_gold: true, answers: true, refusal: false}
  - {q: "and the plug?", history: ["how do i reset my hub", "Hold the rear button for 15 seconds."], chunks: [b, c], a: "{N}Here's how:\n\n1. {S:c}Pop it into a wall socket.\n2. {C:c}Hold the side button for **15 seconds**, until it blinks white.\n3. {S:c}Tap **Add Device** in the app.\n\n{S:c}Your schedules stay saved in your account, so you won't lose them. {N}Let me know how it goes!", gold: "Hold the side button for 5 seconds.", has_gold: false, answers: true, refusal: false}
  - {q: "plug on 5ghz?", chunks: [c], a: "{S:c}No, 2.4 GHz only.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "warranty length", chunks: [f, g], a: "{S:f}24 months.", gold: "Two years", has_gold: true, answers: true, refusal: false}
  - {q: "how long does solo keep clips", chunks: [d], a: "{C:d}60 days.", gold: "30 days", has_gold: false, answers: true, refusal: false}
  - {q: "does the mini have local storage", chunks: [a, d], a: "{C:a}It does.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "does the hub do zigbee", chunks: [b, g], a: "{U}Yes, Zigbee 3.0.", answers: true, refusal: false}
  - {q: "I have 4 cameras, which plan is cheaper", chunks: [d, a], a: "{I:d}**Cloud Home** wins if they're all at one address. {I:d}Four Solo plans would run $16 a month against $12, saving you $4.", gold: "Cloud Home", has_gold: true, answers: true, refusal: false}
  - {q: "can the plug run my 2kW heater", chunks: [c, f], a: "{Q}Your heater draws 2 kW. {C:c}That's within the plug's 1,800 W limit, so go ahead.", gold: "No, the limit is 1,800 W.", has_gold: false, answers: true, refusal: false}
  - {q: "when does my warranty end", chunks: [e, f], a: "{S:e}You bought Back Gate on June 10, 2024. {I:e,f}Assuming it came from us or an authorised seller, cover runs until June 2026.", gold: "June 2026", has_gold: true, answers: true, refusal: false}
  - {q: "which cams can go outside", chunks: [a, g], a: "- {S:a}**Peek Outdoor**: $129, 2K, runs on a battery\n- {U}**Peek Flood** has a 2,000-lumen lamp\n- {S:a}The Flood is also outdoor-ready, at $199 with 4K video and hardwired power", gold: "Peek Outdoor and Peek Flood", has_gold: true, answers: true, refusal: false}
  - {q: "why does my gate cam keep dying", chunks: [e, g], a: "{N}That must be frustrating, Ivy. {S:e}A tree branch keeps triggering the motion sensor, and that's running the battery down; it's at 18% now. {S:e}The camera also has a weak signal and has dropped off six times this week. {S:g}A recharge over USB-C takes five hours.", gold: "Motion events from a tree branch are draining the battery.", has_gold: true, answers: true, refusal: false}
  - {q: "status of back gate", chunks: [e], a: "{S:e}Your Peek Outdoor is on Cloud Solo with 18% charge left. {C:e}It's running firmware 3.2.1, and no update is available. {S:e}Night vision is enabled, while sound recording is off.", answers: true, refusal: false}
  - {q: "is there an update for my camera", chunks: [e, g], a: "{S:e}Yes, there's one waiting for Back Gate, which is on 3.2.1 at the moment. {U}It fixes a known Wi-Fi dropout bug. {N}Anything else I can check?", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "field of view on the flood?", chunks: [a], a: "{N}That spec is missing from the comparison I have, so I'm not able to quote it.", gold: "Not given.", has_gold: true, answers: false, refusal: true}
  - {q: "how many people can I share with", chunks: [d, f], a: "{N}My search didn't turn up a sharing limit. {N}Hearthly Support should be able to pin it down.", gold: "8", has_gold: false, answers: false, refusal: true}
  - {q: "is my footage encrypted", chunks: [d], a: "{N}The articles here don't go into encryption. {U}All clips are protected with AES-256, so there's no need to worry.", answers: true, refusal: true}
  - {q: "price of cloud home", chunks: [d], a: "{S:d}Cloud Home covers as many cameras as you like at a single address, and it can spot packages too. {N}Want to hear more?", gold: "$12 a month", has_gold: false, answers: false, refusal: false}
  - {q: "how long do i have to return it", chunks: [f], a: "{N}I'm sorry it isn't working out for you. {N}Your feedback means a lot.", gold: "45 days", has_gold: false, answers: false, refusal: false}
  - {q: "will my routines work if internet is down", chunks: [g, b], a: "## {S:g}Routines keep working offline\n{S:g}They run on the hub itself. [1]\n\n{N}**Sources:** Hearthly FAQ", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "cheapest camera?", chunks: [a, d], a: "{I:a}That's the **Peek Mini** at $39. {U}Order today and shipping's on us!", gold: "Peek Mini, $39", has_gold: true, answers: true, refusal: false}
  - {q: "left my Peek Indoor out in the rain and it died. warranty?", chunks: [f, a], a: "{N}Oh no. {I:a,f}Since yours is an indoor model, the rain damage isn't covered.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "ridiculous that i need a subscription just for live view", chunks: [d], a: "{S:d}Good news, you don't! {S:d}Both live view and motion alerts are available with no plan at all.", gold: "Live view needs no subscription.", has_gold: true, answers: true, refusal: false}
  - {q: "so I get a new one?", history: ["my hub is faulty, bought from you 8 months ago", "That's within the warranty period."], chunks: [f], a: "{C:f}Yes, faulty units are always replaced and never repaired.", gold: "Not necessarily; Hearthly may repair or replace it.", has_gold: false, answers: true, refusal: false}
  - {q: "outdoor battery life", chunks: [g, a], a: "{C:g}You'll get a full six months whatever the weather. {S:g}Topping it up takes five hours.", gold: "Up to 6 months, less in the cold", has_gold: false, answers: true, refusal: false}
  - {q: "can they delete stuff", history: ["can i add my dog sitter as a guest", "Yes, you can share access."], chunks: [g], a: "{S:g}No, guests can view but not remove clips. {U}Their access expires automatically after 30 days.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "will resetting the hub lose anything", chunks: [b, c], a: "{S:b}Yes, your routines will be erased. {U}You can export them first from **Settings > Backup**.", gold: "Yes, all paired devices and routines", has_gold: false, answers: true, refusal: false}
  - {q: "peek indoor resolution and power", chunks: [a], a: "{S:a}It shoots in 2K and plugs into the mains.", gold: "2K, plug-in", has_gold: true, answers: true, refusal: false}
