@echo off
rem Double-click this. It installs whatever is missing, and starts the game.
rem Results are compared as text, because "if errorlevel 1" takes a crash, which is negative, for success.
setlocal
title Clock Patience
set "PATH=%~dp0.tools\bin;%PATH%"
set "VOICECLOCK_COMMAND=%~f0"
set "PYTHONPATH=%~dp0."
set "python=%~dp0.venv\Scripts\python.exe"
rem uv's hard links fail once any of them has been under OneDrive.
set "UV_LINK_MODE=copy"
set "offline="
for %%a in (%*) do if "%%~a"=="--offline" set "offline=--offline"
set "trouble=Please unpack the whole ZIP file first: right-click it and choose Extract All."
if not exist "%~dp0constraints.txt" goto failed
pushd "%~dp0."
for /f "tokens=1* delims==" %%a in (voiceclock\languages\en\launch.txt) do set "words_%%a=%%b"

uv --version >nul 2>nul
if "%errorlevel%"=="0" goto have_uv
echo %words_installing_uv%
for /f "tokens=1,2 delims==" %%a in (constraints.txt) do if "%%a"=="uv" set "version=%%b"
set "UV_UNMANAGED_INSTALL=%~dp0.tools\bin"
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/%version%/install.ps1 | iex"
set "trouble=%words_no_uv%"
uv --version >nul 2>nul
if not "%errorlevel%"=="0" goto failed

:have_uv
set "trouble=%words_no_libraries%"
"%python%" -c pass >nul 2>nul
if "%errorlevel%"=="0" goto have_python
echo %words_setting_up%
rem The x86-64 Python, because some of the libraries have no build for Windows on Arm.
uv venv --quiet --clear --python cpython-3.13-windows-x86_64 %offline% .venv
if not "%errorlevel%"=="0" goto failed

:have_python
set "install=pip install --quiet --python .venv -r pyproject.toml --extra natural -c constraints.txt"
uv %install% --offline 2>nul
if not "%errorlevel%"=="0" uv %install% %offline%
rem An earlier set-up still plays with no network.
if not "%errorlevel%"=="0" if not exist .venv\Lib\site-packages\numpy goto failed
popd

"%python%" -P -m voiceclock.system.visual_cpp
if "%errorlevel%"=="0" goto play
if defined offline goto play
echo %words_installing_runtime%
winget install --exact --id Microsoft.VCRedist.2015+.x64 --accept-source-agreements --accept-package-agreements
set "trouble=%words_no_runtime%"
"%python%" -P -m voiceclock.system.visual_cpp
if not "%errorlevel%"=="0" goto failed

:play
"%python%" -P -m voiceclock %*
set "status=%errorlevel%"
if "%status%"=="0" exit /b 0
if "%status%"=="130" exit /b 130
set "trouble=%words_crashed% %status%."
if "%status%"=="1" set "trouble=%words_stopped%"
if "%status%"=="2" set "trouble=%words_stopped%"

:failed
echo.
echo %trouble%
pause
exit /b 1
