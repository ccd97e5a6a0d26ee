/** What bare thanks, greetings and go-aheads are made of. */
export const PLEASANTRIES = `thanks thank thx ty cheers you u so very much a lot for that thats this the it its all help
  ok okay k kk sure yes yeah yep yup no nope nah please pls hi hello hey there good great nice cool perfect awesome
  excellent fine alright right lol haha wow morning afternoon evening night bye goodbye see later got sounds looks makes
  sense works worked job work well done go on ahead continue proceed again try do is was how are i im me to appreciate
  understood agreed lgtm oh ah hmm and`;
