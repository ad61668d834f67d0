import type { Category } from "@blocker/schema";

/** Folded phrases that name each category in French, Spanish, Portuguese, Italian, German, Dutch, Polish, Turkish and Russian. */
export const EUROPEAN: Record<Category, string> = {
  "Payment/billing needed": `impaye*, facturation, payer, payant*, paiement, acheter, abonnement, credits … epuise*, factura, fatura, pagar, pago pendiente, plan|plano … pago, saldo,
    sin creditos, tarjeta, cartao, comprar*, suscripcion, assinatura, fattur*, pagare, pagat*, abbonamento, acquist*, zahlung, bezahl*, rechnung, guthaben, kreditkarte, kaufen, gekauft,
    kostenpflichtig*, betaal*, betal*, factuur, tegoed, kopen, faktur*, оплат*, оплач*, баланс*, тариф*, купить, подписк*`,
  "Policy/legal decision needed": `juridi*, rgpd, lgpd, avocat, droits d auteur, abogad*, advogad*, privacidad*, derechos de autor, avvocat*, informativa,
    dsgvo, rechtlich*, rechtsgrund*, datenschutz*, anwalt*, urheber*, impressum, agb, avg, privacybeleid, jurist*, rodo, prawn*, kvkk, юри*, оферт*, персональн* данн*, авторск* прав*`,
  "Credential/API key needed": `cle, clef, jeton, identifiants, mot de passe, clave, chave, llave, credencia*, senha, contrasena, segredo, secreto, certificado, chiave, chiavi,
    credenziali, zugangsdaten, schlussel, passwort, zertifikat, sleutel*, wachtwoord, klucz*, anahtar*, ключ*, токен*, парол*, секрет*, учетн* данн*`,
  "Approval needed": `sans|attente|besoin … approbation, approbation requise|du|de, approuv*, feu vert, validation|accord du|de, pas valide, doit valider, aproba*, aprueb*, aprova*, autoriza*, visto bueno,
    approvaz*, approvar*, approvat*, via libera, freigabe, freigeb*, freigegeben, genehmig*, zustimm*, zugestimmt, abnahme, goedkeur*, goedgekeurd, akkoord, toestemming, akceptac*, zatwierdz*, onay*,
    согласова*, одобр*, утвер*, разрешение`,
  "Architecture/product decision needed": `choix|decision … technique|produit, decision|decisao … diseno|produto|producto|tecnica, arquitec*, arquitet*, architettur*,
    architektur*, designentsch*, архитектур*`,
  "User decision needed": `decider, decidir, choisir, choix, trancher, elegir, por|sin|falta definir, ^ definir, escolh*, decisao, decidere, decisione, scegli*, scelta,
    entscheid*, entschieden, auswahl*, festleg*, kiezen, beslis*, keuze, decyzj*, karar*, решить, выбра*, выбор*, решение владельца|заказчика|пользователя`,
  "Account/login needed": `compte, se connecter, pas … acces, cuenta, iniciar sesion, acceso, conta, acesso, accesso, konto, anmeld*, zugang, serverzugang, zugriff,
    inlog*, toegang, dostep*, hesab*, аккаунт*, учетн* запис*, воити, доступ, доступа, регистрац*`,
  "Manual verification needed": `verification|test|recette manuel*, la main, vrai … telephone|appareil, prueba|verificacion|teste|validacao|verificacao|verifica manua*|con|com, probar*, testar, provare,
    dispositivo|movil|celular|telefono real|reale|fisico, manuell* test*|pruf*|gepruft|getestet, echt* gerat*, von hand, handmatig*, вручную провер*, провер* … вручную, ручн* провер*|тест*, реальн* устроиств*`,
  "Time/date window needed": `jusqu au #, pas avant, partir du|del|de #, hasta el #, ate|depois … dia #, fino al #, bis zum #, erst ab|nach|am, pas na|vanaf,
    до|после # янв*|фев*|мар*|апр*|мая|июн*|июл*|авг*|сен*|окт*|ноя*|дек*, не раньше`,
  "File/input needed": `fichier, textes, pas … recu*|fourni*|envoye*, archivo, arquivo, foto, textos, imagenes, imagens, logotipo, planilha, no ha|han enviado|mandado|entregado, nao envi*|mand*,
    testi, immagini, non ha … inviato|mandato|fornito, datei*, bilder, texte, unterlagen, nicht geliefert|geschickt|erhalten, bestand, bestanden, aangeleverd, aanlever*, teksten, plik*, zdjec*, dosya*,
    фаил*, фото*, текст*, не прислал*, исходник*, материал*`,
  "External service action needed": `hebergeur, tableau de bord, en panne, proveedor, el|no panel|painel, provedor, dominio, despliegue, activar, activado, ativar, pannello, attivar*,
    anbieter, freischalt*, freigeschaltet, aktivier*, личн* кабинет*, проваидер*, хостинг*, вебхук*, деплои*, модерац*`,
  "External project/team dependency": `amont, equipe, equipo, outro time, time de, squadra, ander*|auf|op … team, zespo*, команд*`,
  "Runtime/tool capability needed": `pas installe*, cet|l environnement, cette machine, no|nao|non … instalad*|installat*, este|el entorno, neste|o|no ambiente, instalar, installer, installare,
    nicht installiert, installieren, dieser|der umgebung, niet geinstalleerd, не установлен*, установить, в … среде, песочниц*`,
  "Unknown blocker": `cause inconnue, causa desconocida|desconhecida|sconosciuta, ursache unbekannt|unklar, oorzaak … onbekend, причина неизвестна`,
};

/** The same in Chinese, Japanese and Korean, whose words no spaces mark off, as lists for `terms`. */
export const EAST_ASIAN: Record<Category, string> = {
  "Payment/billing needed":
    "付费, 付費, 充值, 欠费, 余额, 购买, 续费, 账单, 課金, 支払, 有料, 購入, 残高, 請求, 무료 (한도|플랜), 결제 (수단|필요), 유료, 구매, 요금(?!제), 충전",
  "Policy/legal decision needed":
    "法务, 法律, 合规, 备案, 版权, 商标, 隐私政策, 许可证, 法務, 規約, 弁護士, 著作権, 商標, 법무, 법적, 법률, 약관, 저작권, 개인정보",
  "Credential/API key needed":
    "密钥, 秘钥, 证书, 凭证, 凭据, 令牌, 密码, 金鑰, キー, トークン, 認証情報, パスワード, シークレット, api ?키, 키 (발급|필요|없|미), 토큰, 인증키, 비밀번호, 시크릿",
  "Approval needed": "审批, 批准, 待授权, 需要…授权, 签字, 承認, 許可, 승인, 허가",
  "Architecture/product decision needed":
    "架构, 技术选型, 方案…(未定|待定), 产品决策, 設計判断, 設計方針, 仕様…(未定|未確定), 아키텍처, 설계 결정",
  "User decision needed":
    "决定, 选项, 選項, 决策, 拍板, 裁决, 待定, 待…确认, 決定, 判断, 未定, 未確定, 결정, 미정, 선택 필요",
  "Account/login needed": "账号, 账户, 登录, 注册, 帳號, 登入, アカウント, ログイン, 2段階認証, 계정, 로그인, 가입",
  "Manual verification needed":
    "人工(验|测|确认|检查|复核), 手动(测试|验证), 真机, 验收, 実機, 目視, 手動(確認|テスト), 動作確認, で確認, 수동 (확인|테스트|검증), 실기기",
  "Time/date window needed": "额度…重置, 冷却, 窗口期, #日(以降|まで|之后), #일 이후",
  "File/input needed":
    "素材, 资料, 样本, 数据集, (文件|数据)…(缺|未提供), 缺少…(文件|数据), (用户|客户|甲方)提供, 图片, 文案, 資料, 画像, 写真, 原稿, 未提供, データ…(届|未受領), 자료, 사진, 이미지, 파일, 원본",
  "External service action needed":
    "控制台, 后台配置, 审核, 开通, 域名, 服务商, 管理画面, ダッシュボード, 審査, 本番適用, 심사, 콘솔, 대시보드, 도메인",
  "External project/team dependency":
    "上游, 团队, 等待?后端, 依赖…接口, 他チーム, チーム…待ち, 업스트림, 다른 팀, (팀|백엔드)…대기",
  "Runtime/tool capability needed":
    "未安?装, 没有安装, 未安裝, 本机, 沙箱, (当前|本地)环境, 未インストール, インストールされていな, この(環境|セッション), 미설치, 네트워크, 설치되",
  "Unknown blocker": "原因(不明|未知), 崩溃, 원인 (불명|미상)",
};
