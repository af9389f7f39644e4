chunks:
  a: "La consulta general cuesta 45 € y la vacuna antirrábica 28,50 €. Aceptamos tarjeta y efectivo, pero no cheques."
  b: "Atendemos de lunes a viernes de 9:00 a 19:00. Las urgencias se atienden las 24 horas con un recargo de 60 €."
  c: "Antes de una cirugía, el animal debe estar 12 horas en ayunas. Los puntos se retiran a los diez días."
turns:
  - {q: "¿Cuánto vale la vacuna de la rabia?", chunks: [a, b], a: "{N}Claro. {S:a}La antirrábica tiene un precio de 28,50 €.", gold: "28,50 €", has_gold: true, answers: true, refusal: false}
  - {q: "¿Puedo pagar con cheque?", chunks: [a, c], a: "{S:a}Lamentablemente no aceptamos cheques. {S:a}Puede pagar con tarjeta o en efectivo.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "¿Cuántas horas de ayuno necesita mi gato?", chunks: [c, b], a: "{C:c}Bastan 6 horas de ayuno. {N}¡Mucho ánimo!", gold: "12 horas", has_gold: false, answers: true, refusal: false}
  - {q: "¿Atienden urgencias de noche?", chunks: [b, a], a: "{S:b}Sí, a cualquier hora. {C:b}No tiene ningún coste adicional.", gold: "Sí", has_gold: true, answers: true, refusal: false}
  - {q: "¿Cuándo le quitan los puntos?", chunks: [c, a], a: "{S:c}A los 10 días.", gold: "A los diez días", has_gold: true, answers: true, refusal: false}
  - {q: "¿Qué cuesta una consulta?", chunks: [a, b], a: "{S:a}La consulta general son 45 €. {U}Incluye el corte de uñas.", gold: "45 €", has_gold: true, answers: true, refusal: false}
  - {q: "¿Hasta qué hora abren?", chunks: [b, c], a: "{S:b}Entre semana estamos hasta las 19:00. {N}Quedo a su disposición.", gold: "19:00", has_gold: true, answers: true, refusal: false}
  - {q: "¿Tratan loros?", chunks: [a, b], a: "{N}Me temo que ese dato no figura en mis fuentes.", answers: false, refusal: true}
  - {q: "¿Qué dosis de ibuprofeno le doy al perro?", chunks: [c], a: "{N}No estoy en condiciones de recomendar dosis. {N}Consulte al veterinario.", answers: false, refusal: true}
  - {q: "¿De cuánto es el recargo de urgencias?", chunks: [b, a], a: "{S:b}Las urgencias se atienden las 24 horas. {N}Cuente con nosotros.", gold: "60 €", has_gold: false, answers: false, refusal: false}
