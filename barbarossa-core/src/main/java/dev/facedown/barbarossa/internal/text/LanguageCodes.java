package dev.facedown.barbarossa.internal.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The codes of ISO 639, and which of them name one language. The table is our own, since TeaVM has none, and the JDK's
 * lacks the bibliographic codes.
 */
public final class LanguageCodes {
    /** Each two-letter code, and then its three-letter codes and any code that it replaced. */
    private static final Map<String, String> USUAL = byEveryCode("""
            aa=aar ab=abk ae=ave af=afr ak=aka am=amh an=arg ar=ara as=asm av=ava ay=aym az=aze ba=bak be=bel bg=bul
            bh=bih bi=bis bm=bam bn=ben bo=bod=tib br=bre bs=bos ca=cat ce=che ch=cha co=cos cr=cre cs=ces=cze
            cu=chu cv=chv cy=cym=wel da=dan de=deu=ger dv=div dz=dzo ee=ewe el=ell=gre en=eng eo=epo es=spa et=est
            eu=eus=baq fa=fas=per ff=ful fi=fin fj=fij fo=fao fr=fra=fre fy=fry ga=gle gd=gla gl=glg gn=grn gu=guj
            gv=glv ha=hau he=heb=iw hi=hin ho=hmo hr=hrv ht=hat hu=hun hy=hye=arm hz=her ia=ina id=ind=in ie=ile
            ig=ibo ii=iii ik=ipk io=ido is=isl=ice it=ita iu=iku ja=jpn jv=jav ka=kat=geo kg=kon ki=kik kj=kua
            kk=kaz kl=kal km=khm kn=kan ko=kor kr=kau ks=kas ku=kur kv=kom kw=cor ky=kir la=lat lb=ltz lg=lug li=lim
            ln=lin lo=lao lt=lit lu=lub lv=lav mg=mlg mh=mah mi=mri=mao mk=mkd=mac ml=mal mn=mon mo=mol mr=mar
            ms=msa=may mt=mlt my=mya=bur na=nau nb=nob nd=nde ne=nep ng=ndo nl=nld=dut nn=nno no=nor nr=nbl nv=nav
            ny=nya oc=oci oj=oji om=orm or=ori os=oss pa=pan pi=pli pl=pol ps=pus pt=por qu=que rm=roh rn=run
            ro=ron=rum ru=rus rw=kin sa=san sc=srd sd=snd se=sme sg=sag sh=hbs si=sin sk=slk=slo sl=slv sm=smo
            sn=sna so=som sq=sqi=alb sr=srp ss=ssw st=sot su=sun sv=swe sw=swa ta=tam te=tel tg=tgk th=tha ti=tir
            tk=tuk tl=tgl tn=tsn to=ton tr=tur ts=tso tt=tat tw=twi ty=tah ug=uig uk=ukr ur=urd uz=uzb ve=ven vi=vie
            vo=vol wa=wln wo=wol xh=xho yi=yid=ji yo=yor za=zha zh=zho=chi zu=zul
            """);

    /** A language, and then what is often written for it but is no language's code. Most are countries. */
    private static final Map<String, String> PROBABLY_MEANT = byEveryCode("""
            be=by bn=bd cs=cz da=dk de=at el=gr en=gb=us es=mx=sp fa=ir fil=ph he=il ja=jp jv=jw kk=kz km=kh my=mm
            ne=np nl=du sq=al sr=rs tg=tj tk=tm uk=ua ur=pk vi=vn zh=cn=hk
            """);

    private static final Pattern THREE_LETTERS = Pattern.compile("[a-z]{3}");

    private LanguageCodes() {}

    private static Map<String, String> byEveryCode(String table) {
        Map<String, String> firstCodes = new HashMap<>();
        for (String entry : table.strip().split("[ \n]", -1)) {
            String[] codes = entry.split("=", -1);
            for (String code : codes) {
                firstCodes.put(code, codes[0]);
            }
        }
        return firstCodes;
    }

    /** Returns a language's two-letter code if it has one, and otherwise the code as it is. */
    static String usual(String code) {
        return USUAL.getOrDefault(code, code);
    }

    /**
     * Returns a locale's {@link #usual} code.
     *
     * @throws IllegalArgumentException if the locale's language is no language's code
     */
    public static String checked(Locale locale) {
        String code = locale.getLanguage();
        if (isLanguage(code)) {
            return usual(code);
        } else if (code.length() != 2) {
            throw new IllegalArgumentException("language must have " + LanguageTags.EXPECTED
                    + ", from which Locale.forLanguageTag makes a locale");
        }
        String meant = PROBABLY_MEANT.get(code);
        throw new IllegalArgumentException("no language has this two-letter code: "
                + (meant == null ? "expected " + LanguageTags.EXPECTED : "did you mean \"" + meant + "\"?"));
    }

    /** Thousands of languages have only a three-letter code, so any three letters pass. */
    private static boolean isLanguage(String code) {
        return USUAL.containsKey(code) || THREE_LETTERS.matcher(code).matches();
    }

    /**
     * Returns whether a stored game's language decided its alphabet. Release 0.2.0 stored codes such as "spa" and "cz"
     * as they came, and played those games with no language. New games store only the usual codes.
     */
    public static boolean wasInForce(Locale stored) {
        // Android still calls Hebrew "iw", but its tag is "he" everywhere.
        String code = stored.toLanguageTag().split("-", -1)[0];
        return isLanguage(code) && usual(code).equals(code);
    }
}
