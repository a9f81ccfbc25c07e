font-lacking-chinese = ليس في هذا الحاسوب خط للصينية. ثبّت { $font }، ثم أعد تشغيل Wildstack.
font-lacking-japanese = ليس في هذا الحاسوب خط لليابانية. ثبّت { $font }، ثم أعد تشغيل Wildstack.
font-lacking-korean = ليس في هذا الحاسوب خط للكورية. ثبّت { $font }، ثم أعد تشغيل Wildstack.
font-lacking-arabic = ليس في هذا الحاسوب خط للعربية. ثبّت { $font }، ثم أعد تشغيل Wildstack.
font-lacking-hebrew = ليس في هذا الحاسوب خط للعبرية. ثبّت { $font }، ثم أعد تشغيل Wildstack.
font-lacking-hindi = ليس في هذا الحاسوب خط للهندية. ثبّت { $font }، ثم أعد تشغيل Wildstack.
font-lacking-thai = ليس في هذا الحاسوب خط للتايلاندية. ثبّت { $font }، ثم أعد تشغيل Wildstack.
font-lacking-emoji = ليس في هذا الحاسوب خط للإيموجي. ثبّت { $font }، ثم أعد تشغيل Wildstack.
