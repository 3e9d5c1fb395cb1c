<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Katascope">
  <a:themeElements>
    <a:clrScheme name="Katascope">
      <a:dk1><a:srgbClr val="000000"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="1B2230"/></a:dk2>
      <a:lt2><a:srgbClr val="ECEFF5"/></a:lt2>
      <a:accent1><a:srgbClr val="2A6CB6"/></a:accent1>
      <a:accent2><a:srgbClr val="FFB81F"/></a:accent2>
      <a:accent3><a:srgbClr val="087048"/></a:accent3>
      <a:accent4><a:srgbClr val="B3202A"/></a:accent4>
      <a:accent5><a:srgbClr val="7D4CC4"/></a:accent5>
      <a:accent6><a:srgbClr val="5B6577"/></a:accent6>
      <a:hlink><a:srgbClr val="2A6CB6"/></a:hlink>
      <a:folHlink><a:srgbClr val="7D4CC4"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Katascope">
      <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Katascope">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
