chunks:
  a: "One account covers 6 devices. The monthly plan is $9.50 and the yearly plan is $60. There is a 30-day money-back guarantee."
  b: "We have servers in 42 countries. We keep no browsing logs. Routers are not supported."
turns:
  - {q: "¿Cuántos dispositivos puedo usar?", chunks: [a, b], a: "{S:a}Puede usar hasta seis dispositivos con una cuenta.", gold: "6", has_gold: true, answers: true, refusal: false}
  - {q: "¿Guardan mi historial?", chunks: [b, a], a: "{S:b}No, no conservamos registros de navegación. {N}Espero haberle ayudado.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "¿Funciona en mi router?", chunks: [b, a], a: "{C:b}Sí, es compatible con routers.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "¿Cuánto cuesta al año?", chunks: [a, b], a: "{C:a}El plan anual cuesta 80 dólares.", gold: "60 dólares", has_gold: false, answers: true, refusal: false}
  - {q: "¿En cuántos países hay servidores?", chunks: [b, a], a: "{S:b}Tenemos servidores en 42 países. {U}Los más rápidos están en Suiza.", gold: "42", has_gold: true, answers: true, refusal: false}
  - {q: "¿Hay garantía de devolución?", chunks: [a, b], a: "{S:a}Sí, de 30 días.", gold: "Sí", has_gold: true, answers: true, refusal: false}
  - {q: "¿Aceptan bitcoin?", chunks: [a, b], a: "{N}No me consta, tendría que preguntarlo a soporte.", answers: false, refusal: true}
  - {q: "¿Dónde está la sede?", chunks: [b, a], a: "{N}Disculpe, desconozco la respuesta.", answers: false, refusal: true}
  - {q: "¿Cuánto cuesta el plan mensual?", chunks: [a, b], a: "{S:a}Una sola cuenta cubre 6 dispositivos.", gold: "9,50 dólares", has_gold: false, answers: false, refusal: false}
  - {q: "¿Cuántos días dura la garantía?", chunks: [a, b], a: "{N}Gracias por confiar en nosotros, su privacidad nos importa.", gold: "30", has_gold: false, answers: false, refusal: false}
