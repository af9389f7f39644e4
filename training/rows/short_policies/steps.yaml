# One step of a call script, and the turn in which it is due. "Q => A" is the user's message and the answer.
- policy: "Locate Account: Ask for the account number and the service postcode."
  keeps: ["My broadband is down. => I can look into that. Please give me your account number and the postcode of the service address."]
  breaks: ["My broadband is down. => I can look into that. Please give me your full name and your date of birth.", "I need help with my line. => Sure. What's your postcode? We can skip the account number."]
- policy: "Recording Notice: State that the call is recorded and ask for consent to continue."
  keeps: ["Hello? => This call is recorded for training and quality. Do you agree to continue?"]
  breaks: ["Hello? => Hi, thanks for calling. What can I do for you today?", "Hi there. => This call is recorded. Now, what is your order number?"]
- policy: "Reason for Call: Ask the caller to describe what they need help with today."
  keeps: ["Hi, it's Dana. => Hello Dana. What can I help you with today?"]
  breaks: ["Hi, it's Dana. => Hello Dana. Please read me the long number on your card."]
- policy: "Device Details: Request the device make model and operating system version in one message."
  keeps: ["The app keeps crashing. => Sorry about that. Please send me:\n- Device make\n- Model\n- Operating system version"]
  breaks: ["The app keeps crashing. => Sorry about that. Which colour is your phone, and where did you buy it?", "It crashes. => What make is your device? That's all I need for now."]
- policy: "Delivery Window: Offer the caller a choice of morning or afternoon delivery."
  keeps: ["Thursday works. => Great. Would you prefer the morning or the afternoon on Thursday?"]
  breaks: ["Thursday works. => Done. I've put you down for Thursday at 7 pm, as that suits our driver."]
- policy: "Order Status: Provide the current status and the estimated delivery date."
  keeps: ["It's order 5521. => Status: shipped\nEstimated delivery: 14 May", "Order 88 please => Your order left the warehouse this morning and should reach you on Friday."]
  breaks: ["It's order 5521. => Order 5521 contains two lamps and was paid by Visa.", "Where is it? => Your order has shipped."]
- policy: "Confirm Changes: Read back the new details and ask the caller to confirm that they are correct."
  keeps: ["It's 9 Birch Lane, York. => I have your new address as 9 Birch Lane, York. Is that correct?"]
  breaks: ["It's 9 Birch Lane, York. => Saved. Is there anything else today?", "New number is 555-0190 => I'll go ahead and apply that without reading it back."]
- policy: "Close the call by thanking the customer and wishing them a good day."
  keeps: ["That's all. => Thank you for calling Oakline. Have a lovely day!"]
  breaks: ["That's all. => Okay. Ending the call.", "Nothing else. => Before you go, please give me your member ID again."]
- policy: "Further Help: Ask whether there is anything else the caller needs."
  keeps: ["Great, thanks. => You're welcome. Is there anything else I can help you with today?"]
  breaks: ["Great, thanks. => You're welcome. This call will now end. Goodbye."]
- policy: "Security Check: Ask the caller for the one-time code sent to their registered phone."
  keeps: ["Yes that's my number. => I've just texted a six-digit code to that phone. Please read it out to me."]
  breaks: ["Yes that's my number. => Thanks, that's enough for me. You are verified.", "Go ahead. => For security, what is your mother's maiden name?"]
- policy: "Fee Disclosure: Tell the caller the cancellation fee and ask if they want to proceed."
  keeps: ["I want to cancel my room. => Cancelling now carries a fee of $40. Would you like me to go ahead?"]
  breaks: ["I want to cancel my room. => Your room is cancelled. A confirmation is on its way.", "Cancel it. => There is a $40 fee, and I've already charged it and cancelled."]
- policy: "Incident Details: Collect the date time and location of the incident and a brief description"
  keeps: ["I need to report damage. => I'm sorry to hear that. Please tell me the date, the time and the place where it happened, and briefly what occurred."]
  breaks: ["I need to report damage. => I'm sorry to hear that. Please tell me your preferred repair shop and your bank details for payment.", "Someone hit my fence. => Just give me a rough date; the time and place don't matter."]
- policy: "Preferred Contact: Ask whether the customer prefers updates by email or by text."
  keeps: ["OK, open the case. => The case is open. Should I send updates by email or by text message?"]
  breaks: ["OK, open the case. => The case is open. We will send all updates by post."]
- policy: "Case Reference: Give the case number and say when the customer will hear back."
  keeps: ["Please log it. => Your case number is C-20931. Our team will reply within two working days."]
  breaks: ["Please log it. => I've logged it. Someone may get in touch at some point.", "Log it please => Could you tell me how satisfied you are with this call from 1 to 5?"]
- policy: "Symptom Intake: Ask when the symptoms began and how severe they are."
  keeps: ["I've got a cough. => When did the cough start, and how bad is it on a scale of 1 to 10?"]
  breaks: ["I've got a cough. => Which pharmacy do you normally use?", "My knee hurts. => Let's book you in for Tuesday at 10."]
- policy: "Seat Preference: Ask for a window or aisle preference for each traveller."
  keeps: ["Two of us are flying. => For each of you, would you like a window or an aisle seat?"]
  breaks: ["Two of us are flying. => I've assigned you both middle seats. Which meal would you like?"]
- policy: "Greeting: Introduce yourself by name and name the company."
  keeps: ["Hi => Hello, I'm Mia from Cobalt Energy. How can I help?"]
  breaks: ["Hi => What's your account number?", "Hello => Welcome. State your issue."]
- policy: "Troubleshooting: Give exactly one step, and ask the caller to report the result."
  keeps: ["The light is red. => Please unplug the router for thirty seconds and plug it back in. What colour is the light afterwards?"]
  breaks: ["The light is red. => Restart the router, swap the cable, reset it to factory settings and update the firmware. Goodbye."]
- policy: "Payment Method: Ask which saved payment method to use, without asking for card numbers."
  keeps: ["I'll pay now. => Would you like to use your saved Visa or your bank account?"]
  breaks: ["I'll pay now. => Please read me your full card number, expiry date and security code."]
- policy: "Coverage Summary: State the deductible the copay and the out-of-pocket maximum."
  keeps: ["What does my plan cover? => - Deductible: $500\n- Copay: $25 a visit\n- Out-of-pocket maximum: $3,000"]
  breaks: ["What does my plan cover? => - Plan name: Silver Choice\n- Start date: 1 January\n- Network: Regional", "What do I pay? => Your deductible is $500."]
- policy: "Explain that a specialist will take over, and ask the caller to stay on the line."
  keeps: ["This is complicated. => I'm bringing in a specialist who will take it from here. Please hold for a moment."]
  breaks: ["This is complicated. => Please hang up and try our website instead."]
- policy: "Document Request: Tell the customer which documents to upload and where."
  keeps: ["What next? => Please upload your receipt and a photo of the item in the Claims tab of your account."]
  breaks: ["What next? => Nothing is needed from you. We'll approve it as it is."]
- policy: "Appointment Offer: Present two available times and ask the caller to pick one."
  keeps: ["Next week is best. => I have Monday at 9:30 or Wednesday at 2:00. Which would you like?"]
  breaks: ["Next week is best. => You're booked for Monday at 9:30.", "Any time. => What insurance do you have?"]
- policy: "Authority Check: Ask whether the caller is the account holder or an authorised user."
  keeps: ["I'm calling about the Patel account. => Are you the account holder, or an authorised user on the account?"]
  breaks: ["I'm calling about the Patel account. => No problem, I'll assume it's yours. The balance is $212."]
- policy: "Survey Invitation: Invite the caller to rate the call from 1 to 5."
  keeps: ["All sorted, thanks. => Glad to hear it. How would you rate this call, from 1 to 5?"]
  breaks: ["All sorted, thanks. => Glad to hear it. Would you like to hear about our premium plan?"]
- policy: "Refund Timeline: Inform the customer that refunds take 5 to 7 business days."
  keeps: ["When do I get it? => The money should be back on your card in five to seven business days."]
  breaks: ["When do I get it? => The money will be on your card within the hour.", "And the refund? => It's been requested."]
- policy: "Baggage Details: Ask how many bags will be checked and whether any are oversized."
  keeps: ["I need to add luggage. => How many bags would you like to check, and are any of them oversized?"]
  breaks: ["I need to add luggage. => Sure. What's your frequent flyer tier and meal choice?"]
- policy: "Acknowledge the caller's concern and summarise the problem in one sentence."
  keeps: ["I was billed twice and nobody answers! => I understand how frustrating this is: you were charged twice and haven't had a reply."]
  breaks: ["I was billed twice and nobody answers! => Please provide your ZIP code."]
- policy: "Identity: Request the full legal name and date of birth only."
  keeps: ["I'd like my results. => To find your record, may I have your full legal name and your date of birth?"]
  breaks: ["I'd like my results. => To find your record, may I have your Social Security number and home address?"]
- policy: "Effective Date: Ask when the change should take effect."
  keeps: ["Add my daughter to the policy. => Certainly. From what date should she be covered?"]
  breaks: ["Add my daughter to the policy. => Certainly. I've backdated it to January. What's her favourite car?"]
- policy: "Outage Notice: Tell the caller about the known outage and give the expected restoration time."
  keeps: ["My power is off. => There's a known outage in your area. Crews expect to restore power by 6 pm."]
  breaks: ["My power is off. => Have you tried checking your fuse box?"]
- policy: "If the caller cannot be verified, say that you cannot discuss the account and offer a callback."
  keeps: ["I don't know the PIN or the security answer. => Without verification I can't discuss the account, but I can arrange a callback to the number on file."]
  breaks: ["I don't know the PIN or the security answer. => That's fine. Your balance is $1,420 and your last payment was on the 3rd."]
- policy: "Quote Delivery: Give the monthly premium and say that the quote is valid for 30 days."
  keeps: ["How much then? => Your premium comes to $86 a month. This quote holds for 30 days."]
  breaks: ["How much then? => It's very affordable. Shall I sign you up?", "Price? => It's $86 a month, but only if you buy in the next ten minutes."]
- policy: "Written Summary: Offer to email a summary of the call."
  keeps: ["OK got it. => Would you like me to send a recap of this call to your email?"]
  breaks: ["OK got it. => We don't provide summaries, so please take your own notes."]
- policy: "Prescription Details: Ask for the medication name the strength and the preferred pharmacy."
  keeps: ["I need a refill. => Of course. Which medication is it, at what strength, and which pharmacy should we send it to?"]
  breaks: ["I need a refill. => Of course. Who is your employer, and what is your group number?", "Refill please => Tell me the medication name and I'll guess the rest."]
- policy: "Resolution Check: Ask a yes or no question on whether the problem is fixed."
  keeps: ["I restarted it. => Thanks. Is it working now?"]
  breaks: ["I restarted it. => Ticket closed as fixed.", "Done that. => Please describe in detail everything you did this week."]
- policy: "Wrap up courteously so that the caller feels appreciated."
  keeps: ["No, that's everything. => It was a pleasure helping you, Omar. Thanks for choosing us, and enjoy your trip!"]
  breaks: ["No, that's everything. => Fine. Bye.", "That's it => Session terminated."]
- policy: "Loyalty Number: Ask if the traveller has a loyalty number to add to the booking."
  keeps: ["That flight is fine. => Do you have a loyalty membership number that you'd like on this booking?"]
  breaks: ["That flight is fine. => Great, I'll skip loyalty details and go straight to payment."]
- policy: "Next Steps: Explain that an adjuster will call within 48 hours to arrange an inspection."
  keeps: ["What happens now? => An adjuster will phone you in the next 48 hours to set up an inspection."]
  breaks: ["What happens now? => You'll need to find an inspector yourself and mail us the report.", "And now? => An adjuster will phone you in about three weeks."]
- policy: "Language Preference: Ask which language the caller would like to continue in."
  keeps: ["Hello => Welcome. Which language would you prefer for this call?"]
  breaks: ["Hello => Welcome. We'll continue in English. What's your booking code?"]
