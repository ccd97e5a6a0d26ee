/*
 * What bare thanks, greetings, go-aheads and orders such as "shorter" are made of, in languages other than English.
 * Words that mean something else in English stay out.
 */

export const SPACED_GO_AHEADS = `
vale ok sí si no gracias muchas hola adiós buenas buenos días tardes perfecto claro bien
bueno listo entendido acuerdo de adelante sigue continúa otra vez nuevo inténtalo hazlo
más corto por favor eso es todo ahora
oui ouais non merci beaucoup bonjour salut bonsoir d'accord parfait bien très ça marche
vas-y allez continue continuez réessaie recommence plus s'il te vous plaît stp svp c'est
pour l'instant laisse tomber compris bon fais-le
ja nein danke vielen schön bitte hallo tschüss guten morgen alles klar passt genau perfekt
verstanden weiter mach los nochmal noch einmal versuch es kürzer länger etwas das war's
für jetzt heute egal vergiss dir schon
sì si no grazie mille ciao buongiorno buonasera va bene perfetto ottimo certo d'accordo
capito vai avanti continua procedi ancora riprova di nuovo più breve corto lungo per
favore è tutto ora lascia perdere basta così fallo
sim não obrigado obrigada muito valeu olá oi tchau bom dia beleza certo ótimo perfeito
entendi tá pode continuar continua siga de novo novamente tenta mais curto longo por favor
só isso tudo enquanto deixa pra lá
ja nee oké bedankt dankjewel je wel hoi hallo doei goed prima duidelijk ga verder maar doe
opnieuw nog eens keer probeer het korter langer iets graag alsjeblieft dat alles voor nu
laat
да нет ок ладно хорошо спасибо большое пожалуйста привет здравствуйте пока отлично понял
поняла понятно ясно давай дальше продолжай продолжи ещё еще раз снова попробуй повтори
сделай короче покороче длиннее подробнее это всё все на этом неважно забудь
так ні ок гаразд добре дякую дуже будь ласка привіт вітаю бувай чудово зрозумів зрозуміла
зрозуміло давай далі продовжуй ще раз знову спробуй повтори зроби коротше довше трохи це
все поки що неважливо
tak nie okej dobrze dobra dzięki dziękuję bardzo wielkie proszę cześć hej dzień dobry
świetnie jasne rozumiem dalej kontynuuj dawaj jeszcze raz ponownie spróbuj zrób krócej
skróć dłużej trochę to wszystko na razie nieważne
ano jo ne dobře díky děkuji děkuju moc prosím ahoj dobrý skvělé výborně jasně rozumím
pokračuj dál znovu ještě jednou zkus to kratší zkrať delší trochu je vše všechno zatím
nevadí
evet hayır tamam peki olur teşekkürler teşekkür ederim sağol sağ ol çok lütfen merhaba
selam günaydın görüşürüz harika güzel anladım devam et tekrar yeniden dene daha kısa
kısalt uzun biraz yap şimdilik bu kadar boş ver boşver
ja japp nej okej så mycket hej hejdå toppen perfekt visst snälla fortsätt kör på igen
försök gång en till kortare längre gör det var allt för nu idag glöm
ja nej tak hej farvel godt fint perfekt forstået fortsæt videre kør igen prøv kortere
længere lidt gør det er var nu glem
ja nei takk tusen hei greit flott fint perfekt skjønner fortsett videre kjør igjen prøv en
til kortere lengre litt gjør det er var nå glem
kyllä joo ei okei selvä kiitos kiitti paljon hei moi terve hyvä hienoa loistavaa jatka
vaan vain uudelleen uudestaan yritä lyhyemmin lyhyempi lyhennä pidempi vähän se siinä
kaikki anna olla
da nu bine mulțumesc multumesc mersi mult frumos te rog salut bună sigur înțeles continuă
mai departe nou încearcă iar scurt puțin atât asta e tot deocamdată lasă
igen nem oké rendben jó köszönöm köszi szépen kérlek szia tökéletes remek értem persze
folytasd tovább mehet újra még egyszer próbáld rövidebben rövidebb hosszabban kicsit ennyi
egyelőre mindegy hagyd
ναι όχι οκ εντάξει ευχαριστώ πολύ παρακαλώ γεια σου καλημέρα ωραία τέλεια καλά κατάλαβα
συνέχισε προχώρα ξανά πάλι δοκίμασε κάνε το πιο σύντομα σύντομο λίγο αυτά για τώρα άστο
نعم لا أيوه حسنا حسناً تمام طيب ماشي شكرا شكراً جزيلا لك مرحبا أهلا السلام عليكم ممتاز
فهمت أكمل اكمل تابع استمر حاول أعد مرة أخرى اجعله أقصر اختصر أطول من فضلك هذا كل شيء الآن
خلاص يكفي
כן לא אוקיי בסדר טוב סבבה תודה רבה בבקשה שלום היי ביי מעולה מצוין הבנתי המשך תמשיך קדימה
שוב עוד פעם נסה תנסה יותר קצר תקצר ארוך זה הכל זהו בינתיים עזוב משנה
بله آره نه باشه خب خوب خوبه ممنون مرسی متشکرم خیلی لطفا لطفاً سلام خداحافظ عالی عالیه
فهمیدم ادامه بده دوباره امتحان کن کوتاه کوتاهتر تر بیشتر همین فعلا بیخیال
हाँ हां जी नहीं ठीक है अच्छा धन्यवाद शुक्रिया बहुत नमस्ते कृपया बढ़िया समझ गया आगे बढ़ो
जारी रखो फिर से दोबारा कोशिश करो छोटा थोड़ा बस अभी रहने दो haan nahi theek thik hai accha
acha shukriya karo
হ্যাঁ না ঠিক আছে আচ্ছা ধন্যবাদ অনেক নমস্কার হ্যালো ভালো দারুণ বুঝেছি চালিয়ে যাও যান আবার
চেষ্টা করো করুন ছোট আরও একটু দয়া করে থাক এটুকুই
ya iya tidak nggak gak oke baik terima kasih makasih banyak tolong hai bagus mantap paham lanjut lanjutkan
teruskan silakan coba lagi ulangi lebih singkat pendek panjang itu saja aja dulu cukup sudah lupakan deh
vâng dạ ừ có không được rồi cảm cám ơn bạn nhiều xin chào tốt tuyệt hiểu tiếp tục đi làm
thử lại lần nữa ngắn gọn dài hơn chút nhé ạ thôi vậy bỏ qua
네 예 응 아니 아니요 좋아 좋아요 그래 오케이 알겠어 알겠어요 알겠습니다 고마워 고마워요 감사합니다 감사해요 안녕 안녕하세요 계속 계속해 계속해줘 진행해
진행해줘 다시 해줘 해봐 해 주세요 한번 좀 더 짧게 길게 됐어 괜찮아 여기까지 ㅇㅇ ㅇㅋ ㄱㅅ`;

/** Chinese, Japanese, Thai and Korean string these together. */
export const UNSPACED_GO_AHEADS = `
好 的 了 吧 嗯 是 对 對 不 行 可以 谢 謝 多 你 请 請 继续 繼續 再 试 試 一 次 点 點 下 短
重新 明白 知道 收到 没问题 沒問題 算 就 这样 這樣 到 这里 はい いいえ うん ええ ありがとう どうも
ございます ございました 了解 承知 わかりました 分かりました わかった です ます しました お願い します
ください 続けて 続き 進めて どうぞ もう 一度 一回 少し もっと 短く 長く して やり直して こんにちは
おはよう 大丈夫 いい 以上 ね よ を ครับ ค่ะ คะ นะ จ้า ใช่ ไม่ ได้ โอเค
ตกลง ขอบคุณ ขอบใจ มาก สวัสดี ดี เยี่ยม เข้าใจ แล้ว ต่อ ทำ ไป
เลย ลอง ใหม่ อีก ครั้ง ที สั้น ยาว ลง กว่า นี้ หน่อย แค่ พอ
ก่อน เป็นไร 先 到此为止
네 예 응 아니 아니요 좋아 좋아요 그래 오케이 알겠어 알겠어요 알겠습니다 고마워 고마워요 감사합니다
감사해요 안녕 안녕하세요 계속 계속해 계속해줘 진행해 진행해줘 다시 해줘 해봐 해 주세요 한번 좀 더 짧게
길게 됐어 괜찮아 여기까지 ㅇㅇ ㅇㅋ ㄱㅅ`;
